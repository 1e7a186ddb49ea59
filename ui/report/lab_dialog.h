#pragma once

#include "core/desk/workspace.h"

namespace nightscore {

/// The lab's heading, logo, paper, hypopnea rule and stock phrases.
void editLabSettings(QWidget* parent, Workspace& workspace);

} // namespace nightscore
