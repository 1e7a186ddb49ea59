#pragma once

#include "core/night/detection/trend.h"

namespace nightscore {

inline constexpr double lowestEcgRateHz = 50;

/// What one ECG lead shows.
struct Heartbeats {
    QString channel;
    /// In order, and none where the lead is unreadable.
    std::vector<Time> beats;
    /// Where the lead is noisy, flat or not recorded.
    std::vector<TimeRange> unreadable;
};

/// From the first ECG lead that is mostly readable, or else the best. Empty without one that is fast enough.
Result<std::optional<Heartbeats>> readHeartbeats(const Recording& recording, const Progress& progress = {});

/// Beats a minute, each second. `heartbeats` is what `readHeartbeats` gave for this recording.
Result<std::optional<Trend>> heartRateFrom(const Recording& recording,
                                           const std::optional<Heartbeats>& heartbeats,
                                           const Progress& progress = {});

/// Beats a minute, each second, from the ECG, or else from the pulse channel. NaN where the ECG is noisy or
/// the pulse invalid. Empty with neither channel.
Result<std::optional<Trend>> readHeartRate(const Recording& recording, const Progress& progress = {});

} // namespace nightscore
