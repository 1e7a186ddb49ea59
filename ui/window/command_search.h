#pragma once

#include "ui/common/keymap.h"

namespace nightscore {

/// Finds a command by some of its words, and runs it.
void searchCommands(QWidget* parent, const Keymap& keymap);

} // namespace nightscore
