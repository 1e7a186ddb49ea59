#pragma once

#include "core/study/workspace.h"

namespace nightscore {

/// The lab's heading, logo, paper, hypopnea rule and stock phrases.
void editLabSettings(QWidget* parent, Workspace& workspace);

} // namespace nightscore
