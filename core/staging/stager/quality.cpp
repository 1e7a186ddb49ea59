#include "core/staging/stager/quality.h"

#include "core/base/common/statistics.h"
#include "core/base/dsp/wide_loops.h"

#include <complex>
#include <numbers>

namespace nightscore {
namespace {

/// Movement clips a few seconds of many a wake epoch, and those can still be staged.
constexpr double mostClippedShare = 0.5;
/// Resampling removes hum, so it matters only where it has drowned the EEG.
constexpr double mostHumShare = 0.98;
/// White noise has ln 101 = 4.62.
constexpr float noiseEntropy = 4.57F;

double clippedShareOf(std::span<const float> samples, const Spread& spread) {
    const float near = (spread.highest - spread.lowest) / 1000;
    return countOutside(samples, spread.lowest + near, spread.highest - near) / double(samples.size());
}

/// Whether nearly all of the variance is at this frequency, second by second, since the mains drift.
bool isDrownedAt(double hz, std::span<const float> samples, double rateHz, double mean, double energy) {
    const auto length = std::size_t(rateHz);
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hz / rateHz);
    double hum = 0;
    double seen = 0;
    // EEG mostly shows within a second that it is more than hum.
    for (std::size_t start = 0; start + length <= samples.size() && seen - hum < (1 - mostHumShare) * energy;
         start += length) {
        std::complex<double> wave = 1;
        std::complex<double> sum;
        for (const float sample : samples.subspan(start, length)) {
            sum += wave * (sample - mean);
            seen += (sample - mean) * (sample - mean);
            wave *= turn;
        }
        hum += std::norm(sum) / double(length) * (2 * hz == rateHz ? 1 : 2);
    }
    return hum > mostHumShare * energy;
}

bool isDrownedInHum(std::span<const float> samples, double rateHz, const Spread& spread) {
    const double energy = spread.variance * double(samples.size());
    return std::ranges::any_of(std::array{50.0, 60.0}, [&](double hz) {
        return 2 * hz <= rateHz && isDrownedAt(hz, samples, rateHz, spread.mean, energy);
    });
}

} // namespace

QString titleOf(Quality quality) {
    return Tr::tr(qualityKeys[std::size_t(quality)]);
}

Quality signalQualityOf(const EpochSignal& signal, double recordedRateHz) {
    if (signal.flat)
        return Quality::flat;
    const Spread spread = spreadOf(signal.recorded);
    if (isDrownedInHum(signal.recorded, recordedRateHz, spread))
        return Quality::hum;
    return clippedShareOf(signal.recorded, spread) > mostClippedShare ? Quality::clipped : Quality::good;
}

Quality qualityOf(const Features& features) {
    return features[spectralEntropyColumn] > noiseEntropy ? Quality::disconnected : Quality::good;
}

Quality qualityOf(const EpochSignal& signal, double recordedRateHz, const Features& features) {
    const Quality quality = signalQualityOf(signal, recordedRateHz);
    return quality == Quality::good ? qualityOf(features) : quality;
}

Quality qualityOf(const EpochSignal& signal, double recordedRateHz, const LogBands& logs) {
    // Eyes and brain have more power in each hertz of delta than of sigma. An open input has not.
    constexpr float leastLogRatio = 0.4F;
    constexpr std::size_t sigma = 3;
    const Quality quality = signalQualityOf(signal, recordedRateHz);
    return quality == Quality::good && !(logs[0] - logs[sigma] > leastLogRatio) ? Quality::disconnected
                                                                                : quality;
}

float levelOf(const Features& features) {
    return (features[1] + features[2] + features[3] + features[4]) / 4;
}

LevelLimits LevelLimits::of(const std::vector<float>& usual) {
    // Each limit is taken from the side of the night that the fault itself cannot move.
    const float median = quantileOf(usual, 0.5);
    return {.silent = std::min(quantileOf(usual, 0.75), median + 1) - 2.2F, .wild = median + 2.2F};
}

void markDisconnected(PerEpoch<Quality>& quality, const PerEpoch<Features>& features) {
    PerEpoch<float> levels(features.size());
    std::ranges::transform(features, levels.begin(), levelOf);
    markDisconnected(quality, levels);
}

void markDisconnected(PerEpoch<Quality>& quality, const PerEpoch<float>& levels) {
    std::vector<float> usual;
    for (Epoch epoch; epoch < quality.endEpoch(); ++epoch)
        if (quality[epoch] == Quality::good)
            usual.push_back(levels[epoch]);
    if (usual.empty())
        return;
    const auto [silent, wild] = LevelLimits::of(usual);
    constexpr std::int64_t wildEpochs = LevelLimits::wildEpochs;
    std::int64_t run = 0;
    for (Epoch epoch; epoch < quality.endEpoch(); ++epoch) {
        const bool good = quality[epoch] == Quality::good;
        run = good && levels[epoch] > wild ? run + 1 : 0;
        if (run == wildEpochs)
            std::fill_n(&quality[epoch - (run - 1)], run, Quality::disconnected);
        else if (run > wildEpochs || (good && levels[epoch] < silent))
            quality[epoch] = Quality::disconnected;
    }
}

} // namespace nightscore
