#pragma once

#include "core/night/recording/lead.h"

namespace nightscore {

struct EpochSignal {
    Epoch epoch;
    std::span<const float> samples;
    /// The lead does not move in this epoch.
    bool flat = false;
    /// At the lead's own rate.
    std::span<const float> recorded;
};

/// Gives `visit` each whole epoch that touches no gap, at `rateHz`. It runs on all cores and in no order,
/// and holds only a few minutes of signal at a time.
Result<> forEachEpoch(const Recording& recording, const Lead& lead, double rateHz, const Progress& progress,
                      const std::function<void(const EpochSignal&)>& visit);

} // namespace nightscore
