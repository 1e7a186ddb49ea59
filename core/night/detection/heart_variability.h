#pragma once

#include "core/night/detection/heart.h"
#include "core/night/scoring/stage.h"

/// Heart rate variability, after the Task Force of 1996.
namespace nightscore {

/// From one beat to the next.
struct BeatInterval {
    Time end{};
    double milliseconds = 0;
    /// Whether it is likely between two sinus beats: readable, 0.3 to 2 s, and within 20% of the median of
    /// the eleven around it.
    bool isNormal = false;
};

std::vector<BeatInterval> intervalsOf(const Heartbeats& found);

/// Each beat at the tip of its R wave, between samples. The detector's steps of 10 ms would add to the
/// variability.
Result<Heartbeats> withExactBeats(const Recording& recording, Heartbeats found,
                                  const Progress& progress = {});

/// Of the intervals that end in one stage. What has too few of them is NaN.
struct HeartVariability {
    std::int64_t normalIntervals = 0;
    std::int64_t otherIntervals = 0;
    double meanMs = NAN;
    double sdnnMs = NAN;
    double rmssdMs = NAN;
    double pnn50Percent = NAN;
    /// Unbroken stretches of five minutes that normal intervals fill to 80%. The powers are their means, in
    /// ms².
    std::int64_t windows = 0;
    double lowPower = NAN;
    double highPower = NAN;

    static HeartVariability of(std::span<const BeatInterval> intervals, const Hypnogram& stages, Stage stage);
};

} // namespace nightscore
