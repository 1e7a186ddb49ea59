#pragma once

#include "core/night/recording/epochs.h"

namespace nightscore {

/// One epoch of a lead, from its own samples and no others. So it is the same however long the recording goes
/// on.
struct LoneEpoch {
    /// Empty where the epoch touches a gap.
    std::vector<float> samples;
    std::vector<float> recorded;
    double recordedRateHz = 0;
    bool flat = false;

    static Result<LoneEpoch> read(const Recording& recording, const Lead& lead, Epoch epoch, double rateHz);
    EpochSignal signal() const { return {.samples = samples, .flat = flat, .recorded = recorded}; }
};

} // namespace nightscore
