#pragma once

#include "core/base/common/thinned.h"
#include "core/base/common/time.h"

#include <span>
#include <vector>

namespace nightscore {

/// What RobustSleepNet reads of one lead: for each epoch, the log spectra of its frames.
struct RobustSpectra {
    static constexpr std::size_t epochSamples = 1800;
    static constexpr std::size_t frames = 28;
    static constexpr std::size_t bins = 65;

    /// Frame after frame. Empty for an epoch that is of no use.
    PerEpoch<std::vector<float>> epochs;

    /// From an offered lead, which is filtered, brought to 60 Hz and scaled by its night.
    static RobustSpectra ofNight(std::vector<float> samples);
    /// From samples that have been prepared so.
    static RobustSpectra ofPrepared(std::span<const float> samples);
    /// One offered epoch by itself. `ranges` has the interquartile ranges of the lead's epochs so far, and
    /// takes this one's.
    static std::vector<float> ofLiveEpoch(std::span<const float> samples, Thinned<float>& ranges);
};

} // namespace nightscore
