#pragma once

#include "core/night/recording/header.h"

#include <map>

/// Roles that the user has set. They are kept in the settings for the recorder, and hold for its recordings
/// from the next time that one is opened.
namespace nightscore {

/// The same for recordings with the same equipment.
QString recorderKey(const Header& header);

/// By the channels' names. With no role, a channel goes back to what its label suggests. Refuses a name that
/// the recording lacks, and then changes nothing.
Result<> keepHandRoles(const Header& header, const std::map<QString, std::optional<Role>>& roles);
Result<> forgetHandRoles(const Header& header);

void applyHandRoles(Header& header);

} // namespace nightscore
