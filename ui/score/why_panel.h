#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// Beside the page: the evidence for the proposed stage in the AASM's terms, and below it, apart, what the
/// model drew on. `showTime` brings a moment of the epoch onto the page.
QWidget* whyPanel(Workspace& workspace, std::function<void(Time)> showTime);

} // namespace nightscore
