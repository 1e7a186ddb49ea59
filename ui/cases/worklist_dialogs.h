#pragma once

#include "core/desk/workspace.h"

class QWidget;

namespace nightscore {

/// Who has the cases, and until when. `names` are offered.
void askToAssign(QWidget* parent, Workspace& workspace, const std::vector<Case>& cases,
                 const QStringList& names);
void askToWatch(QWidget* parent, Workspace& workspace);

} // namespace nightscore
