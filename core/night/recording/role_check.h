#pragma once

#include "core/night/recording/recording.h"

namespace nightscore {

/// What a channel's samples look like, where that is not what its role says. Empty where they fit it or tell
/// nothing. It reads a few seconds from all over the night.
Result<QString> contradictionOf(const Recording& recording, const Channel& channel);

} // namespace nightscore
