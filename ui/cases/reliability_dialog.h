#pragma once

#include "core/desk/workspace.h"

class QWidget;

namespace nightscore {

/// The case's result is the reference.
void askToAssignSample(QWidget* parent, Workspace& workspace, const Case& study);
/// All samples, to open one or to save the scorers' records.
void showReliability(QWidget* parent, Workspace& workspace);
void askToHandIn(QWidget* parent, Study& study);

} // namespace nightscore
