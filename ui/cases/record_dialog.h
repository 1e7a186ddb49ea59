#pragma once

#include "core/desk/workspace.h"

namespace nightscore {

/// The patient's and the study's details, with the history of their changes and the patient's other studies.
void editRecordOf(QWidget* parent, Workspace& workspace, const Case& theCase);

} // namespace nightscore
