#pragma once

#include "core/desk/workspace.h"

#include <QWidget>

namespace nightscore {

/// With a word on whether it is uncertain, or was set by hand.
QString roleText(const Channel& channel);
std::vector<Role> allRoles();

/// As `keepHandRoles`, and opens the night again with them.
Result<> setRoles(Workspace& workspace, const std::map<QString, std::optional<Role>>& roles);
/// Of all the recording's channels.
void editRoles(QWidget* parent, Workspace& workspace);

} // namespace nightscore
