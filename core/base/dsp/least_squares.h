#pragma once

#include <span>
#include <vector>

namespace nightscore {

/// The weights of `columns` whose sum comes nearest to `target`.
std::vector<double> fitLinear(const std::vector<std::vector<double>>& columns,
                              std::span<const double> target);

} // namespace nightscore
