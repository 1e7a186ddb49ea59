#pragma once

#include "core/night/recording/header.h"

namespace nightscore {

/// Why EDFlib has refused a file that begins with `start`, since it does not tell. There is at least one.
QStringList strictFindingsOf(const Header& header, QByteArrayView start, std::int64_t fileBytes);

} // namespace nightscore
