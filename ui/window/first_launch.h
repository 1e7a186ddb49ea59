#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// Once: until then, work would be logged and printed under the name of the system account.
void askForNameOnce(QWidget* window, Workspace& workspace);

} // namespace nightscore
