#include "core/staging/published/yasa_features.h"

#include "core/base/common/statistics.h"
#include "core/base/dsp/fft.h"
#include "core/base/dsp/fir.h"
#include "core/staging/published/quantiles.h"

#include <Eigen/Core>

#include <cmath>

namespace nightscore {

namespace {

using NamedValues = std::vector<std::pair<std::string_view, double>>;

/// MNE's default filter from 0.4 to 30 Hz: each edge is a windowed sinc as long as its transition needs.
std::vector<double> bandPassTaps() {
    constexpr double nyquistHz = offeredRateHz / 2;
    std::vector<double> taps = lowPassTaps(hammingWindow(825), 0.2 / nyquistHz);
    const std::vector<double> upper = lowPassTaps(hammingWindow(45), 33.75 / nyquistHz);
    for (double& tap : taps)
        tap = -tap;
    for (std::size_t i = 0; i < upper.size(); ++i)
        taps[(taps.size() - upper.size()) / 2 + i] += upper[i];
    return taps;
}

double signChangesIn(const Eigen::ArrayXd& values) {
    int changes = 0;
    for (Eigen::Index i = 1; i < values.size(); ++i)
        changes += int(std::signbit(values[i]) != std::signbit(values[i - 1]));
    return changes;
}

void addShapeFeatures(std::span<const float> samples, NamedValues& features) {
    const Eigen::Index count = std::ssize(samples);
    const Eigen::ArrayXd values = Eigen::ArrayXf::Map(samples.data(), count).cast<double>();
    const Eigen::ArrayXd slopes = values.tail(count - 1) - values.head(count - 1);
    const Eigen::ArrayXd bends = slopes.tail(count - 2) - slopes.head(count - 2);
    const auto spreadOf = [](const Eigen::ArrayXd& all) { return (all - all.mean()).square().mean(); };
    const Eigen::ArrayXd centred = values - values.mean();
    const double variance = spreadOf(values);
    const double mobility = std::sqrt(spreadOf(slopes) / variance);
    const auto length = double(count);
    std::vector<float> ranked(samples.begin(), samples.end());
    features.insert(features.end(),
                    {{"std", std::sqrt(variance * length / (length - 1))},
                     {"iqr", interpolatedQuantileOf(ranked, 0.75) - interpolatedQuantileOf(ranked, 0.25)},
                     {"skew", centred.cube().mean() / std::pow(variance, 1.5)},
                     {"kurt", centred.square().square().mean() / (variance * variance) - 3},
                     {"nzc", signChangesIn(values)},
                     {"hmob", mobility},
                     {"hcomp", std::sqrt(spreadOf(bends) / spreadOf(slopes)) / mobility},
                     {"petrosian", std::log(length) /
                                       std::log(length * length / (length + 0.4 * signChangesIn(slopes)))}});
}

/// Of order 3, as a share of the most that it can be.
double permutationEntropyOf(std::span<const float> samples) {
    constexpr double possibleOrders = 6;
    std::array<int, 8> counts{};
    for (std::size_t i = 2; i < samples.size(); ++i)
        ++counts[4 * int(samples[i - 2] > samples[i - 1]) + 2 * int(samples[i - 1] > samples[i]) +
                 int(samples[i - 2] > samples[i])];
    double entropy = 0;
    for (const int count : counts)
        if (const double share = count / double(samples.size() - 2); count > 0)
            entropy -= share * std::log(share);
    return entropy / std::log(possibleOrders);
}

/// The slope of the curve's log length over the log of how finely it is stepped through.
double higuchiDimensionOf(std::span<const float> samples) {
    constexpr int longestStep = 10;
    const std::int64_t last = std::ssize(samples) - 1;
    Eigen::Array<double, longestStep, 1> fineness;
    Eigen::Array<double, longestStep, 1> lengths;
    for (int step = 1; step <= longestStep; ++step) {
        double sum = 0;
        for (int first = 0; first < step; ++first) {
            const std::int64_t steps = (last - first) / step;
            double length = 0;
            for (std::int64_t i = first + step; i <= last; i += step)
                length += std::abs(samples[i] - samples[i - step]);
            sum += length * double(last) / double(steps * step * step);
        }
        fineness[step - 1] = -std::log(step);
        lengths[step - 1] = std::log(sum / step);
    }
    fineness -= fineness.mean();
    return (fineness * lengths).sum() / fineness.square().sum();
}

void addComplexityFeatures(std::span<const float> samples, NamedValues& features) {
    features.insert(features.end(),
                    {{"perm", permutationEntropyOf(samples)}, {"higuchi", higuchiDimensionOf(samples)}});
}

constexpr std::size_t welchLength = 500;
constexpr double welchBinHz = offeredRateHz / welchLength;
using WelchDensity = std::array<double, 151>;

/// Up to 30 Hz, from the median of eleven segments.
WelchDensity medianDensityOf(std::span<const float> samples) {
    constexpr std::size_t segments = 11;
    // What the median of eleven such powers is of their mean.
    constexpr double medianBias =
        1 - 1 / 2. + 1 / 3. - 1 / 4. + 1 / 5. - 1 / 6. + 1 / 7. - 1 / 8. + 1 / 9. - 1 / 10. + 1 / 11.;
    // The periodic window is the symmetric one of one sample more, without its last.
    static const Eigen::ArrayXd window =
        Eigen::ArrayXd::Map(hammingWindow(welchLength + 1).data(), welchLength);
    std::array<WelchDensity, segments> powers{};
    std::vector<double> frame(welchLength);
    for (std::size_t i = 0; i < segments; ++i) {
        const auto segment = samples.subspan(i * welchLength / 2, welchLength);
        const double mean = meanOf(segment);
        Eigen::ArrayXd::Map(frame.data(), welchLength) =
            (Eigen::ArrayXf::Map(segment.data(), welchLength).cast<double>() - mean) * window;
        addPower(frame, powers[i]);
    }
    // Sorts every bin at once, and without the branches that a spectrum defeats.
    for (std::size_t sorted = 0; sorted <= segments / 2; ++sorted)
        for (std::size_t other = sorted + 1; other < segments; ++other) {
            auto low = Eigen::ArrayXd::Map(powers[sorted].data(), std::ssize(powers[sorted]));
            auto high = Eigen::ArrayXd::Map(powers[other].data(), low.size());
            const Eigen::ArrayXd lower = low.min(high);
            high = high.max(low);
            low = lower;
        }
    WelchDensity density = powers[segments / 2];
    const double scale = 2 / (offeredRateHz * window.square().sum() * medianBias);
    for (double& value : density)
        value *= scale;
    return density;
}

/// By Simpson's rule. An odd interval at the end lies under the parabola through the last three points.
double simpsonAreaOf(std::span<const double> values) {
    double area = 0;
    for (std::size_t i = 2; i < values.size(); i += 2)
        area += (values[i - 2] + 4 * values[i - 1] + values[i]) / 3;
    if (const auto end = values.last(3); values.size() % 2 == 0)
        area += (5 * end[2] + 8 * end[1] - end[0]) / 12;
    return area * welchBinHz;
}

void addPowerFeatures(std::span<const float> samples, OfferedLead::Kind kind, NamedValues& features) {
    const WelchDensity density = medianDensityOf(samples);
    const auto band = [&](double lowHz, double highHz) {
        return std::span(density)
            .first(std::lround(highHz / welchBinHz) + 1)
            .subspan(std::lround(lowHz / welchBinHz));
    };
    const auto broad = band(0.4, 30);
    features.emplace_back("abspow", welchBinHz * (std::reduce(broad.begin(), broad.end()) -
                                                  (broad.front() + broad.back()) / 2));
    if (kind == OfferedLead::Kind::chin)
        return;
    const auto shareOf = [&, total = simpsonAreaOf(broad)](double lowHz, double highHz) {
        return simpsonAreaOf(band(lowHz, highHz)) / total;
    };
    const double slowDelta = shareOf(0.4, 1);
    const double fastDelta = shareOf(1, 4);
    const double theta = shareOf(4, 8);
    const double alpha = shareOf(8, 12);
    const double sigma = shareOf(12, 16);
    const double beta = shareOf(16, 30);
    features.insert(features.end(), {{"sdelta", slowDelta},
                                     {"fdelta", fastDelta},
                                     {"theta", theta},
                                     {"alpha", alpha},
                                     {"sigma", sigma},
                                     {"beta", beta}});
    if (const double delta = slowDelta + fastDelta; kind == OfferedLead::Kind::eeg)
        features.insert(
            features.end(),
            {{"dt", delta / theta}, {"ds", delta / sigma}, {"db", delta / beta}, {"at", alpha / theta}});
}

/// Over the epochs that have a value. The weights begin so many epochs `before` their own.
PerEpoch<float> rollingMeanOf(const PerEpoch<float>& values, std::span<const double> weights,
                              std::int64_t before) {
    PerEpoch<float> means(values.size(), NAN);
    for (Epoch epoch; epoch < values.endEpoch(); ++epoch) {
        double sum = 0;
        double weight = 0;
        for (std::int64_t i = 0; i < std::ssize(weights); ++i)
            if (const Epoch other = epoch - before + i; values.holds(other) && !std::isnan(values[other])) {
                sum += weights[i] * values[other];
                weight += weights[i];
            }
        if (!std::isnan(values[epoch]))
            means[epoch] = float(sum / weight);
    }
    return means;
}

PerEpoch<float> scaledByTheNight(PerEpoch<float> values) {
    std::vector<float> known = values;
    std::erase_if(known, [](float value) { return std::isnan(value); });
    if (known.empty())
        return values;
    const double median = interpolatedQuantileOf(known, 0.5);
    const double range = interpolatedQuantileOf(known, 0.95) - interpolatedQuantileOf(known, 0.05);
    for (float& value : values)
        value = float((value - median) / (range > 0 ? range : 1));
    return values;
}

} // namespace

std::string yasaNameOf(OfferedLead::Kind kind) {
    return std::array{"eeg", "eog", "emg"}[std::size_t(kind)];
}

Result<YasaFeatures> yasaFeaturesOf(std::vector<float> samples, OfferedLead::Kind kind,
                                    const Progress& progress) {
    static const std::vector<double> taps = bandPassTaps();
    for (const EpochRange stretch : usableStretchesOf(samples))
        filterWithoutDelay(samplesIn(std::span(samples), stretch), taps);
    PerEpoch<NamedValues> rows(samples.size() / offeredEpochSamples);
    RETURN_IF_ERROR(parallelFor(std::ssize(rows), progress, [&](std::int64_t index) -> Result<> {
        const Epoch epoch{index};
        const auto own = samplesIn(std::span<const float>(samples), {.first = epoch, .end = epoch + 1});
        if (std::isnan(own.front()))
            return {};
        addShapeFeatures(own, rows[epoch]);
        addComplexityFeatures(own, rows[epoch]);
        addPowerFeatures(own, kind, rows[epoch]);
        return {};
    }));
    std::map<std::string_view, PerEpoch<float>> columns;
    for (Epoch epoch; epoch < rows.endEpoch(); ++epoch)
        for (const auto& [name, value] : rows[epoch])
            columns.try_emplace(name, rows.size(), NAN).first->second[epoch] =
                std::isfinite(float(value)) ? float(value) : NAN;
    constexpr std::array<double, 15> triangle{1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1};
    constexpr std::array<double, 4> lastFour{1, 1, 1, 1};
    YasaFeatures features;
    for (const auto& [name, column] : columns) {
        const std::string whole = yasaNameOf(kind) + '_' + std::string(name);
        features[whole] = column;
        features[whole + "_c7min_norm"] =
            scaledByTheNight(rollingMeanOf(column, triangle, triangle.size() / 2));
        features[whole + "_p2min_norm"] =
            scaledByTheNight(rollingMeanOf(column, lastFour, lastFour.size() - 1));
    }
    return features;
}

YasaFeatures yasaTimeFeatures(std::int64_t epochs) {
    YasaFeatures features;
    for (Epoch epoch; epoch.index < epochs; ++epoch) {
        features["time_hour"].push_back(float(toSeconds(onsetOf(epoch)) / 3600));
        features["time_norm"].push_back(float(epoch.index) / float(std::max<std::int64_t>(1, epochs - 1)));
    }
    return features;
}

} // namespace nightscore
