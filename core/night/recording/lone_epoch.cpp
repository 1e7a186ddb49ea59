#include "core/night/recording/lone_epoch.h"

#include <cmath>

namespace nightscore {
namespace {

Result<std::vector<float>> resampleAlone(const std::vector<float>& samples, double fromHz, double toHz) {
    if (fromHz == toHz)
        return samples;
    // A second of each end's image through its last sample keeps the resampler's ringing away.
    const auto margin = std::min(std::ptrdiff_t(std::ceil(fromHz)), std::ssize(samples) - 1);
    std::vector<float> padded(samples.size() + 2 * margin);
    std::ranges::copy(samples, padded.begin() + margin);
    for (std::ptrdiff_t apart = 1; apart <= margin; ++apart) {
        padded[margin - apart] = 2 * samples.front() - samples[apart];
        padded.rbegin()[margin - apart] = 2 * samples.back() - samples.rbegin()[apart];
    }
    ASSIGN_OR_RETURN(std::vector<float> all, resampleAroundMean(std::move(padded), fromHz, toHz));
    all.erase(all.begin(), all.begin() + std::lround(double(margin) * toHz / fromHz));
    all.resize(std::lround(toSeconds(epochLength) * toHz));
    return all;
}

/// For channels of two rates, since `readLead` would interpolate the slower from later samples too.
Result<LoneEpoch> readDifference(const Recording& recording, const Channel& source, const Channel& reference,
                                 Epoch epoch, double rateHz) {
    ASSIGN_OR_RETURN(LoneEpoch own, LoneEpoch::read(recording, {.source = source}, epoch, rateHz));
    ASSIGN_OR_RETURN(const LoneEpoch other, LoneEpoch::read(recording, {.source = reference}, epoch, rateHz));
    if (own.samples.empty() || other.samples.empty())
        return LoneEpoch();
    std::ranges::transform(own.samples, other.samples, own.samples.begin(), std::minus());
    return LoneEpoch{.samples = own.samples,
                     .recorded = own.samples,
                     .recordedRateHz = rateHz,
                     .flat = own.flat && other.flat};
}

} // namespace

Result<LoneEpoch> LoneEpoch::read(const Recording& recording, const Lead& lead, Epoch epoch, double rateHz) {
    if (!recording.isRecorded(rangeOf(epoch)))
        return LoneEpoch();
    if (lead.reference && lead.reference->rateHz != lead.source.rateHz)
        return readDifference(recording, lead.source, *lead.reference, epoch, rateHz);
    const Sample first = lead.sampleAt(onsetOf(epoch));
    LoneEpoch lone{.recordedRateHz = lead.rateHz()};
    ASSIGN_OR_RETURN(lone.recorded,
                     readLead(recording, lead, first, lead.sampleAt(onsetOf(epoch + 1)) - first));
    if (lone.recorded.empty() ||
        std::ranges::any_of(lone.recorded, [](float sample) { return std::isnan(sample); }))
        return LoneEpoch();
    lone.flat = isFlat(lone.recorded, lead.resolution());
    ASSIGN_OR_RETURN(lone.samples, resampleAlone(lone.recorded, lead.rateHz(), rateHz));
    return lone;
}

} // namespace nightscore
