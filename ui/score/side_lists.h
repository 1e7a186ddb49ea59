#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// The lists beside the page.

QWidget* historyList(Workspace& workspace);
/// The report's figures, renewed with each edit.
QWidget* figureList(Workspace& workspace);

} // namespace nightscore
