#pragma once

#include "core/desk/workspace.h"

namespace nightscore {

/// Of the open scoring and, if the user says so, of the lab's new ones.
void editLimits(QWidget* parent, Workspace& workspace);

} // namespace nightscore
