#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// Previews a scoring on the open night, and imports it if the user agrees. The recording's own path means
/// its embedded scoring.
void importScoringInto(QWidget* parent, Workspace& workspace, const QString& path);

} // namespace nightscore
