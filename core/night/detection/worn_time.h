#pragma once

#include "core/night/detection/trend.h"

namespace nightscore {

/// From when a home test's sensors first show both breathing and a valid SpO2 for five minutes, to when they
/// last do. A signal that never works is not waited for. Empty where none does.
Result<std::optional<TimeRange>> wornTimeOf(const Recording& recording, const Progress& progress = {});

} // namespace nightscore
