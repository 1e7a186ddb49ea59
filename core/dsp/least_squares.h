#pragma once

#include <functional>
#include <span>
#include <vector>

namespace nightscore {

/// The weights of `columns` whose sum comes nearest to `target`.
std::vector<double> fitLinear(const std::vector<std::vector<double>>& columns,
                              std::span<const double> target);

struct BoundedParameter {
    double value;
    double lowest;
    double highest;
};

/// Fills in a curve's values, and its derivatives by one parameter after another.
using Curve = std::function<void(std::span<const double> parameters, std::span<double> values,
                                 std::span<double> derivatives)>;

/// Levenberg-Marquardt within bounds, from the given values to the nearest minimum.
std::vector<double> fitCurve(const Curve& curve, std::span<const double> target,
                             const std::vector<BoundedParameter>& start);

} // namespace nightscore
