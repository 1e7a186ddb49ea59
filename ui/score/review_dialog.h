#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// Learning, the queue and the full pass.
void editReviewChoices(QWidget* parent, Workspace& workspace);

} // namespace nightscore
