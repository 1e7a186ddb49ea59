#include "core/detection/oxygen.h"

#include "core/base/propagate.h"

#include <cmath>

namespace nightscore {

Result<std::optional<Trend>> readOxygen(const Recording& recording, const Progress& progress) {
    const auto leads = leadsWithRole(recording, Role::spo2);
    if (leads.empty())
        return std::nullopt;
    ASSIGN_OR_RETURN(Trend spo2,
                     readTrend(recording, leads.front(), 1, Reduction::middleSample, {}, progress));
    // Sixteen bits put a reading of 90 at 89.998, which would count as under 90.
    for (float& value : spo2.values)
        value = std::round(value * 10) / 10;
    invalidateImpossibleOxygen(spo2);
    return spo2;
}

void invalidateImpossibleOxygen(Trend& spo2) {
    constexpr Time settling = std::chrono::seconds(3);
    for (const TimeRange& run : spo2.runsWhere([](float value) { return value < 50 || value > 100.5F; }))
        spo2.invalidate({run.start - settling, run.end + settling});
}

bool Desaturation::reaches(double wanted) const {
    return percent > wanted - 0.01;
}

std::vector<Desaturation> findDesaturations(const Trend& spo2) {
    constexpr float leastFall = 1.99F;
    // A flicker of one point does not end a fall, but a plateau does.
    constexpr float recovery = 1.5F;
    const auto plateau = std::int64_t(30 * spo2.rateHz);
    const std::vector<float>& values = spo2.values;
    std::vector<Desaturation> found;
    std::int64_t peak = 0;
    std::int64_t nadir = 0;
    for (std::int64_t i = 1; i <= std::ssize(values); ++i) {
        const float value = i < std::ssize(values) ? values[i] : NAN;
        if (value < values[nadir]) {
            nadir = i;
            continue;
        }
        const bool goesOn = value < values[peak] && value < values[nadir] + recovery && i - nadir < plateau;
        if (goesOn)
            continue;
        if (values[peak] - values[nadir] >= leastFall)
            found.push_back({{spo2.timeOf(peak), spo2.timeOf(nadir + 1)}, values[peak] - values[nadir]});
        peak = nadir = i;
    }
    return found;
}

std::optional<Desaturation> deepestFallIn(const Trend& spo2, TimeRange range) {
    // A hand places the edges a little late or early.
    constexpr Time slack = std::chrono::seconds(2);
    std::optional<Desaturation> deepest;
    float highest = 0;
    for (const float value : spo2.within({range.start - slack, range.end + slack})) {
        highest = std::fmax(highest, value);
        if (!std::isnan(value) && (!deepest || highest - value > deepest->percent))
            deepest = {range, highest - value};
    }
    return deepest;
}

} // namespace nightscore
