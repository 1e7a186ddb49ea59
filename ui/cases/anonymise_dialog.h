#pragma once

#include "core/desk/workspace.h"

namespace nightscore {

/// Writes a copy with no patient details of the open recording, of another, or of a folder of them.
void askToAnonymise(QWidget* window, Workspace& workspace);

} // namespace nightscore
