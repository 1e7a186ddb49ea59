#pragma once

#include <cstdint>
#include <vector>

namespace nightscore::model {

/// The projections of random attention, each `inputs` × `width` and row after row.
struct RandomDraw {
    std::vector<float> query;
    std::vector<float> key;

    static RandomDraw of(std::uint64_t seed, std::int64_t inputs, std::int64_t width, bool isGaussian);
};

} // namespace nightscore::model
