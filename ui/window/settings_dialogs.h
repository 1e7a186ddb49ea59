#pragma once

#include "core/desk/workspace.h"
#include "ui/common/keymap.h"

namespace nightscore {

void editPreferences(QWidget* parent, Workspace& workspace);
/// The sheet of all keys, in which they can be changed.
void editKeys(QWidget* parent, Keymap& keymap);
/// At a page, such as events.md, and at the heading that follows a # in it.
void showManual(QWidget* parent, const QString& topic);
void showFaultLog(QWidget* parent);

} // namespace nightscore
