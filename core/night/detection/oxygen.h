#pragma once

#include "core/night/detection/trend.h"

namespace nightscore {

/// SpO2 in percent, each second, without what no working probe reports. Empty without such a channel.
Result<std::optional<Trend>> readOxygen(const Recording& recording, const Progress& progress = {});

/// Blanks values over 100, sudden drop-outs, values under 50 that no gradual fall led to, and the seconds
/// around them in which the oximeter settles.
void invalidateImpossibleOxygen(Trend& spo2);

struct Desaturation {
    /// From the last high value to the nadir.
    TimeRange fall;
    double percent = 0;
    double nadirPercent = 0;

    bool reaches(double wanted) const;
};

/// Without each lone reading that differs by a point from the equal ones on both sides.
Trend withoutFlicker(Trend spo2);

/// Every fall of at least two points, in order.
std::vector<Desaturation> findDesaturations(const Trend& spo2);

/// The same without the measured ones that a person has deleted, which are among `scored`.
std::vector<Desaturation> standingDesaturations(const Trend& spo2, const Events& scored);

/// In %·min, under the level before each fall and until SpO2 is back there. `falls` are by onset.
double areaOfFalls(const Trend& spo2, const Events& falls);

/// The largest fall within a marked stretch. Empty where it has no valid value.
std::optional<Desaturation> deepestFallIn(const Trend& spo2, TimeRange range);

} // namespace nightscore
