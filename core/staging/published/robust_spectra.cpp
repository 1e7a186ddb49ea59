#include "core/staging/published/robust_spectra.h"

#include "core/base/dsp/fft.h"
#include "core/base/dsp/filter.h"
#include "core/base/dsp/fir.h"
#include "core/staging/published/published_network.h"
#include "core/staging/published/quantiles.h"

#include <Eigen/Core>

#include <cmath>

namespace nightscore {

namespace {

void scaleByTheNight(std::vector<float>& samples) {
    constexpr double quartilesToClip = 40;
    // So many give the quartiles of a night to a part in a few hundred. An odd step meets every phase of a
    // rhythm.
    constexpr std::size_t enoughSamples = 300'000;
    std::vector<float> known;
    for (std::size_t i = 0; i < samples.size(); i += (samples.size() / enoughSamples) | 1U)
        if (!std::isnan(samples[i]))
            known.push_back(samples[i]);
    if (known.empty())
        return;
    const double lower = interpolatedQuantileOf(known, 0.25);
    const double median = interpolatedQuantileOf(known, 0.5);
    const double upper = interpolatedQuantileOf(known, 0.75);
    const double scale = upper > lower ? 1 / (upper - lower) : NAN;
    for (float& sample : samples)
        sample = float(scale * (std::clamp<double>(sample, -quartilesToClip * (median - lower),
                                                   quartilesToClip * (upper - median)) -
                                median));
}

/// Their Butterworth filter has its corners at 0.2 and 30 Hz. Its two passes are 3 dB down here.
ZeroPhaseFilter makersFilter() {
    return {{.highPassHz = 0.249, .lowPassHz = 26.57}, offeredRateHz};
}

} // namespace

RobustSpectra RobustSpectra::ofNight(std::vector<float> samples) {
    std::vector<float> prepared(samples.size() / offeredEpochSamples * epochSamples, NAN);
    makersFilter().apply(samples);
    for (const EpochRange stretch : usableStretchesOf(samples))
        std::ranges::copy(resampleByRatio(samplesIn(std::span(samples), stretch), 3, 5),
                          &prepared[stretch.first.index * epochSamples]);
    samples = std::vector<float>();
    scaleByTheNight(prepared);
    return ofPrepared(prepared);
}

RobustSpectra RobustSpectra::ofPrepared(std::span<const float> samples) {
    constexpr std::size_t frameLength = 2 * (bins - 1);
    constexpr std::size_t frameStep = 60;
    constexpr float largest = 20;
    constexpr float leastPower = 1e-20F;
    // The symmetric window is the periodic one of one sample less, and a last zero.
    std::vector<double> window = hannWindow(frameLength - 1);
    window.push_back(0);
    auto weights = Eigen::ArrayXd::Map(window.data(), frameLength);
    weights /= largest * weights.sum();
    RobustSpectra spectra{.epochs = PerEpoch<std::vector<float>>(samples.size() / epochSamples)};
    std::vector<double> frame(frameLength);
    for (Epoch epoch; epoch < spectra.epochs.endEpoch(); ++epoch) {
        const auto own = samples.subspan(epoch.index * epochSamples, epochSamples);
        if (std::isnan(own.front()))
            continue;
        std::vector<float>& logs = spectra.epochs[epoch] = std::vector<float>(frames * bins);
        for (std::size_t step = 0; step < frames; ++step) {
            for (std::size_t i = 0; i < frameLength; ++i)
                frame[i] = window[i] * std::clamp(own[step * frameStep + i], -largest, largest);
            std::array<double, bins> powers{};
            addPower(frame, powers);
            std::ranges::transform(powers, &logs[step * bins], [](double power) { return float(power); });
        }
        auto all = Eigen::ArrayXf::Map(logs.data(), std::ssize(logs));
        all = all.max(leastPower).log() / std::log(10.F);
    }
    return spectra;
}

std::vector<float> RobustSpectra::ofLiveEpoch(std::span<const float> samples, Thinned<float>& ranges) {
    // Between two missing samples, the filter settles on the epoch's mirror images.
    std::vector<float> cut(samples.size() + 2, NAN);
    std::ranges::copy(samples, cut.begin() + 1);
    makersFilter().apply(cut);
    std::vector<float> prepared = resampleByRatio(std::span(cut).subspan(1, samples.size()), 3, 5);
    std::vector<float> sorted = prepared;
    ranges.add(float(interpolatedQuantileOf(sorted, 0.75) - interpolatedQuantileOf(sorted, 0.25)));
    sorted = ranges.values();
    const auto range = float(interpolatedQuantileOf(sorted, 0.5));
    if (!(range > 0))
        return {};
    for (float& sample : prepared)
        sample /= range;
    std::vector<float> logs = std::move(ofPrepared(prepared).epochs.front());
    // The scale only says where to clip. It moves with the night, and a window's epochs must share one.
    for (float& log : logs)
        log += 2 * std::log10(range);
    return logs;
}

} // namespace nightscore
