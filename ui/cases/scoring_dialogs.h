#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// Lists the open case's scorings, and opens the chosen one.
void chooseScoring(QWidget* parent, Workspace& workspace);

void askToAdopt(QWidget* parent, Workspace& workspace);
/// Which of the patient's recordings make the open test of naps.
void chooseTestRecordings(QWidget* parent, Workspace& workspace);
void askToAmend(QWidget* parent, Workspace& workspace);
void askToAcceptRest(QWidget* parent, Study& study);

} // namespace nightscore
