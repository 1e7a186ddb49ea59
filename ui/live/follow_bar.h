#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// What the night shift watches for, while the open night is followed or could be. It hides by itself.
QWidget* followBar(Workspace& workspace);

void askToFollow(QWidget* parent, Workspace& workspace);

} // namespace nightscore
