#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace nightscore {

/// Between the two nearest ranks, as NumPy has it, which the published models learned with. It reorders
/// `values`, which must not be empty.
inline double interpolatedQuantileOf(std::span<float> values, double share) {
    const double rank = share * double(values.size() - 1);
    const auto below = values.begin() + std::ptrdiff_t(rank);
    std::ranges::nth_element(values, below);
    if (rank == std::floor(rank))
        return *below;
    return std::lerp(double(*below), double(*std::min_element(below + 1, values.end())),
                     rank - std::floor(rank));
}

} // namespace nightscore
