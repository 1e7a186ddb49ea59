#pragma once

#include "core/desk/workspace.h"

class QWidget;

namespace nightscore {

void askToPack(QWidget* parent, Workspace& workspace, const Case& theCase);
void askToUnpack(QWidget* parent, Workspace& workspace);

} // namespace nightscore
