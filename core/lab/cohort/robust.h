#pragma once

#include "core/base/common/statistics.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <vector>

namespace nightscore {

/// How far each lies from the median, in standard deviations as the median absolute deviation gives them. All
/// are 0 where most values are the same.
inline std::vector<double> robustScoresOf(std::vector<double> values) {
    constexpr double deviationsPerMad = 1.4826;
    const double median = medianOf(values).value_or(0);
    std::vector<double> distances(values.size());
    std::ranges::transform(values, distances.begin(),
                           [median](double value) { return std::abs(value - median); });
    const double deviation = deviationsPerMad * medianOf(distances).value_or(0);
    for (double& value : values)
        value = deviation > 0 ? (value - median) / deviation : 0;
    return values;
}

/// The largest of those that are most frequent. 0 of none.
inline double commonestOf(const std::vector<double>& values) {
    std::map<double, int, std::greater<>> counts;
    for (const double value : values)
        ++counts[value];
    return counts.empty()
               ? 0
               : std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace nightscore
