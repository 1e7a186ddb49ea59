#include "core/night/recording/epochs.h"

#include "core/base/dsp/resample.h"
#include "core/base/dsp/wide_loops.h"

namespace nightscore {
namespace {

/// Keeps the resampler's ringing at the ends of a block away from its epochs.
constexpr Time margin = std::chrono::seconds(5);

std::vector<EpochRange> recordedBlocks(const Recording& recording, double rateHz) {
    constexpr double samplesPerBlock = 1 << 17;
    const auto longest = std::int64_t(samplesPerBlock / rateHz / toSeconds(epochLength)) + 1;
    std::vector<EpochRange> blocks;
    for (Epoch epoch; epoch.index < recording.epochCount(); ++epoch) {
        if (!recording.isRecorded(rangeOf(epoch)))
            continue;
        if (blocks.empty() || blocks.back().end != epoch || blocks.back().count() == longest)
            blocks.push_back({epoch, epoch});
        ++blocks.back().end;
    }
    return blocks;
}

/// Holds the nearest value where a margin reaches into a gap or past an end.
void bridgeMissing(std::vector<float>& samples) {
    const auto isMissing = [](float sample) { return std::isnan(sample); };
    const auto known = std::ranges::find_if_not(samples, isMissing);
    std::fill(samples.begin(), known, known == samples.end() ? 0 : *known);
    for (auto hole = known; (hole = std::find_if(hole, samples.end(), isMissing)) != samples.end(); ++hole)
        *hole = *(hole - 1);
}

} // namespace

bool isFlat(std::span<const float> samples, double resolution) {
    // The last bit of an open input may still flicker.
    const double flicker = 1.5 * resolution;
    float lowest = INFINITY;
    float highest = -INFINITY;
    return std::ranges::all_of(samples, [&](float sample) {
        lowest = std::min(lowest, sample);
        highest = std::max(highest, sample);
        return highest - lowest < flicker;
    });
}

Result<std::vector<float>> resampleAroundMean(std::vector<float> samples, double fromHz, double toHz) {
    const auto mean = float(wideMeanOf(samples));
    for (float& sample : samples)
        sample -= mean;
    ASSIGN_OR_RETURN(samples, resample(samples, fromHz, toHz));
    for (float& sample : samples)
        sample += mean;
    return samples;
}

Result<> forEachEpoch(const Recording& recording, const Lead& lead, double rateHz, const Progress& progress,
                      const std::function<void(const EpochSignal&)>& visit) {
    const std::vector<EpochRange> blocks = recordedBlocks(recording, lead.rateHz());
    return parallelFor(std::ssize(blocks), progress, [&](std::int64_t index) -> Result<> {
        const EpochRange block = blocks[index];
        const Time start = onsetOf(block.first) - margin;
        const Sample first = lead.sampleAt(start);
        ASSIGN_OR_RETURN(
            auto own, readLead(recording, lead, first, lead.sampleAt(onsetOf(block.end) + margin) - first));
        if (std::isnan(wideMeanOf(own)))
            bridgeMissing(own);
        std::vector<float> resampled;
        if (rateHz != lead.rateHz()) {
            ASSIGN_OR_RETURN(resampled, resampleAroundMean(own, lead.rateHz(), rateHz));
        }
        for (Epoch epoch = block.first; epoch < block.end; ++epoch) {
            const Sample from = lead.sampleAt(onsetOf(epoch));
            auto samples = std::span(own).subspan(from - first, lead.sampleAt(onsetOf(epoch + 1)) - from);
            const auto recorded = samples;
            if (!resampled.empty())
                samples =
                    std::span(resampled).subspan(std::lround(toSeconds(onsetOf(epoch) - start) * rateHz),
                                                 std::lround(toSeconds(epochLength) * rateHz));
            visit({epoch, samples, isFlat(recorded, lead.resolution()), recorded});
        }
        return {};
    });
}

} // namespace nightscore
