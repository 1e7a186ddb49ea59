#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// Says what each published model is, and downloads, adds and removes them. Once one is added, the panel
/// stages, also the night that is open.
void showModels(QWidget* parent, Workspace& workspace);

} // namespace nightscore
