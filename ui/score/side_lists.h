#pragma once

#include "core/study/workspace.h"

#include <QWidget>

namespace nightscore {

/// The lists beside the page.

/// The scoring's events, or the file's own annotations.
QWidget* eventList(Study& study);
QWidget* historyList(Workspace& workspace);
/// The report's figures, renewed with each edit.
QWidget* figureList(Workspace& workspace);

} // namespace nightscore
