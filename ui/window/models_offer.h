#pragma once

#include "core/desk/workspace.h"
#include "ui/window/notice.h"

#include <QWidget>

namespace nightscore {

/// A bar that offers the Models dialog after the user's first night is staged, and never again.
Notice* modelsOffer(Workspace& workspace);

} // namespace nightscore
