#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// Asks for a format and a name, and writes the open scoring.
void askToExport(QWidget* parent, Workspace& workspace);

} // namespace nightscore
