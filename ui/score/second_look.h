#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// Lists, beside the page, the labels that the night's other labels speak against.
void showSecondLook(QWidget& window, Workspace& workspace);

} // namespace nightscore
