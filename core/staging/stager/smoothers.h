#pragma once

#include "core/night/scoring/stage.h"

namespace nightscore {

using Transitions = std::array<std::array<double, stageCount>, stageCount>;

/// A classic smoother. The likeliest stage of each result is the smoothed stage.
struct Smoother {
    const char* name;
    std::vector<Probabilities> (*smooth)(const std::vector<Probabilities>&, const Transitions& counts);
};

std::span<const Smoother> smoothers();

} // namespace nightscore
