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

/// Whether they stay within the last bit of a converter with that step.
bool isFlat(std::span<const float> samples, double resolution);
/// A large offset would cost the resampler its precision, so it is set aside meanwhile.
Result<std::vector<float>> resampleAroundMean(std::vector<float> samples, double fromHz, double toHz);

/// Gives `visit` each whole epoch that touches no gap, at `rateHz`. It runs on all cores and in no order,
/// and holds only a few minutes of signal at a time.
Result<> forEachEpoch(const Recording& recording, const Lead& lead, double rateHz, const Progress& progress,
                      const std::function<void(const EpochSignal&)>& visit);

} // namespace nightscore
