#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// Lists the open case's scorings, and opens the chosen one.
void chooseScoring(QWidget* parent, Workspace& workspace);

void askToAmend(QWidget* parent, Workspace& workspace);
void askToAcceptRest(QWidget* parent, Study& study);

} // namespace nightscore
