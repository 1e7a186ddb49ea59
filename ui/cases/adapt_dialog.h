#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// Fine-tunes the chosen model on the lab's reviewed epochs in the background, and offers the result if it is
/// better.
void askToAdapt(QWidget* window, Workspace& workspace);

} // namespace nightscore
