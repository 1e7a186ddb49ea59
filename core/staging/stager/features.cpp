#include "core/staging/stager/features.h"

#include "core/base/dsp/fft.h"
#include "core/base/dsp/wavelet.h"
#include "core/base/dsp/wide_loops.h"

#include <Eigen/Core>

#include <cmath>
#include <numbers>
#include <numeric>

namespace nightscore {
namespace {

constexpr std::size_t frameLength = 200;
constexpr std::size_t frameStep = 100;
constexpr double binsPerHz = 2;
using FramePower = std::array<double, frameLength / 2 + 1>;

FramePower framePowerOf(const std::vector<double>& samples) {
    static const std::vector<double> window = hannWindow(frameLength);
    std::vector<double> padded(samples.size() + 2 * frameStep);
    std::ranges::copy(samples, padded.begin() + frameStep);
    FramePower power{};
    std::vector<double> frame(frameLength);
    for (std::size_t start = 0; start + frameLength <= padded.size(); start += frameStep) {
        for (std::size_t i = 0; i < frameLength; ++i)
            frame[i] = padded[start + i] * window[i];
        addPower(frame, power);
    }
    return power;
}

Features featuresWithFloor(const std::vector<double>& samples, double varianceFloor) {
    Features features{};
    std::size_t column = 0;
    for (std::vector<double>& band : daubechies4Bands(samples, waveletBandCount - 1)) {
        features[column] = float(std::log10(wideVarianceOf(band) + varianceFloor));
        for (double& coefficient : band)
            coefficient *= coefficient;
        features[waveletBandCount + column++] = float(entropyOf(band));
    }

    column = 2 * waveletBandCount;
    const FramePower power = framePowerOf(samples);
    FramePower running{};
    std::partial_sum(power.begin(), power.end(), running.begin());
    const double total = running.back();
    constexpr std::array edgesHz{0.5, 4.0, 8.0, 13.0, 30.0, 45.0};
    for (std::size_t band = 0; band + 1 < edgesHz.size(); ++band) {
        const double sum =
            std::accumulate(power.begin() + std::lround(edgesHz[band] * binsPerHz),
                            power.begin() + std::lround(edgesHz[band + 1] * binsPerHz) + 1, 0.0);
        features[column++] = total > 0 ? float(sum / total) : 0;
    }
    features[column++] = float(entropyOf(power));
    features[column] =
        float(double(std::ranges::lower_bound(running, 0.95 * total) - running.begin()) / binsPerHz);
    return features;
}

} // namespace

Features featuresOf(std::span<const float> samples) {
    return featuresWithFloor({samples.begin(), samples.end()}, 1e-12);
}

Features modelFeaturesOf(std::span<const float> samples) {
    // At 100 Hz, hum at 50 Hz is an offset of the even samples against the odd ones.
    std::vector<double> centred(samples.begin(), samples.end());
    auto pairs = Eigen::Array2Xd::Map(centred.data(), 2, std::ssize(centred) / 2);
    const Eigen::Array2d means = pairs.rowwise().mean();
    pairs.colwise() -= means;
    // So low a floor leaves a lead in volts with no unit unharmed.
    return featuresWithFloor(centred, 1e-30);
}

LogBands logBandsOf(std::span<const float> samples) {
    constexpr std::size_t segmentLength = 400;
    constexpr double binHz = featureRateHz / segmentLength;
    constexpr auto bins = std::size_t(logBandEdgesHz.back() / binHz) + 1;
    static const Eigen::ArrayXd hamming =
        0.54 - 0.46 * (Eigen::ArrayXd::LinSpaced(segmentLength, 0, segmentLength - 1) * 2 * std::numbers::pi /
                       segmentLength)
                          .cos();
    std::vector<std::array<double, bins>> segments;
    std::vector<double> frame(segmentLength);
    for (std::size_t start = 0; start + segmentLength <= samples.size(); start += segmentLength / 2) {
        const auto segment = Eigen::ArrayXf::Map(&samples[start], segmentLength).cast<double>();
        Eigen::ArrayXd::Map(frame.data(), segmentLength) = (segment - segment.mean()) * hamming;
        addPower(frame, segments.emplace_back());
    }
    std::array<double, bins> density{};
    std::vector<double> powers(segments.size());
    for (std::size_t bin = 0; bin < bins; ++bin) {
        std::ranges::transform(segments, powers.begin(), [bin](const auto& segment) { return segment[bin]; });
        std::ranges::sort(powers);
        density[bin] = std::midpoint(powers[(powers.size() - 1) / 2], powers[powers.size() / 2]);
    }
    const double scale = 2 * binHz / (featureRateHz * hamming.square().sum());
    LogBands logs{};
    for (std::size_t band = 0; band < logs.size(); ++band) {
        double area = 0;
        for (auto bin = std::size_t(logBandEdgesHz[band] / binHz);
             double(bin) * binHz < logBandEdgesHz[band + 1]; ++bin)
            area += std::midpoint(density[bin], density[bin + 1]);
        logs[band] = float(std::log(scale * area));
    }
    return logs;
}

} // namespace nightscore
