#pragma once

#include <functional>
#include <span>
#include <vector>

namespace nightscore {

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

/// A curve is a sum of terms, with so many parameters each.
inline constexpr std::size_t termSize = 3;
/// Points are worked on so many at a time.
inline constexpr std::size_t pointsAtOnce = 4;

/// What a curve says of itself at one set of parameters.
struct CurvePoints {
    /// Padded to a multiple of `pointsAtOnce`. What is written beyond the target's end is ignored.
    std::span<double> values;
    /// By one parameter after another, each as long as `values`.
    std::span<double> derivatives;
    /// Where each term matters: everywhere, unless the curve narrows it to multiples of `pointsAtOnce`.
    /// Derivatives outside are not read.
    std::span<PointRange> reaches;
};

using Curve = std::function<void(std::span<const double> parameters, const CurvePoints& points)>;

/// Levenberg-Marquardt within bounds, from the given values to the nearest minimum.
std::vector<double> fitCurve(const Curve& curve, std::span<const double> target,
                             const std::vector<BoundedParameter>& start);

} // namespace nightscore
