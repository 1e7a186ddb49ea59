#pragma once

#include "core/base/common/statistics.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace nightscore::model {

/// 0 for a whole night, towards 1 for an excerpt, whose medians say little.
inline float shortnessOf(std::int64_t epochs) {
    constexpr float fiveHours = 600;
    constexpr float tenMinutes = 20;
    return std::clamp(std::log(fiveHours / float(epochs)) / std::log(fiveHours / tenMinutes), 0.F, 1.F);
}

} // namespace nightscore::model
