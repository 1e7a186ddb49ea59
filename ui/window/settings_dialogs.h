#pragma once

#include "core/desk/workspace.h"
#include "ui/common/keymap.h"

namespace nightscore {

void editPreferences(QWidget* parent, Workspace& workspace);
/// The sheet of all keys, in which they can be changed.
void editKeys(QWidget* parent, Keymap& keymap);
void showManual(QWidget* parent);
void showFaultLog(QWidget* parent);

} // namespace nightscore
