#pragma once

#include "core/night/report/report.h"

namespace nightscore {

/// Where an event counts for an index.
struct CountingTime {
    /// Time in bed, the analysed time of a home test, or the naps.
    TimeSet studied;
    /// The sleep in it, or the monitoring time.
    TimeSet counted;
    /// Whether there is a time to count over: stages, or a home test's length.
    bool hasBasis = false;

    /// `report` has its input, time in bed, monitoring time and naps.
    static CountingTime of(const Report& report);
    /// Of a night that is being scored.
    static CountingTime of(StudyType type, const Hypnogram& stages, const Events& events,
                           const NightTrends& trends);

    /// An arousal counts in wake too, and so does everything while nobody knows where sleep is.
    bool holds(const Event& event) const;
};

} // namespace nightscore
