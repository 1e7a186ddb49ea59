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

/// From `first` up to but not including `end`.
struct PointRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// What a curve says of itself at one set of parameters.
struct CurvePoints {
    std::span<double> values;
    /// By one parameter after another.
    std::span<double> derivatives;
    /// Where each parameter matters: everywhere, unless the curve narrows it. Derivatives outside are not
    /// read.
    std::span<PointRange> reaches;
};

using Curve = std::function<void(std::span<const double> parameters, const CurvePoints& points)>;

/// Levenberg-Marquardt within bounds, from the given values to the nearest minimum.
std::vector<double> fitCurve(const Curve& curve, std::span<const double> target,
                             const std::vector<BoundedParameter>& start);

} // namespace nightscore
