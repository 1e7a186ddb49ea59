#pragma once

#include "core/base/common/result.h"

#include <span>
#include <vector>

namespace nightscore {

/// Band-limited, with no delay. Beyond the ends the signal is taken to be zero.
Result<std::vector<float>> resample(std::span<const float> samples, double fromHz, double toHz);

/// How many samples `interpolate` needs on each side of a position.
inline constexpr int interpolationReach = 8;

/// The signal's value between two samples, by a windowed sinc. NaN samples nearby are passed over; the
/// result is NaN only where the sample before the position is.
float interpolate(std::span<const float> samples, double position);

} // namespace nightscore
