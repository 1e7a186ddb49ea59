#pragma once

#include <cstdint>

namespace nightscore {

/// Fewer epochs give a stage no β, and no place in a plot.
inline constexpr std::int64_t fewestEpochsOfStage = 10;

} // namespace nightscore
