#pragma once

#include "core/desk/workspace.h"

class QWidget;

namespace nightscore {

/// The studies of the case's patient, side by side.
void showPatientsStudies(QWidget* parent, Workspace& workspace, const Case& theCase);

} // namespace nightscore
