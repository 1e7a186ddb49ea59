#include "core/base/dsp/welch.h"

#include "core/base/dsp/fft.h"
#include "core/base/dsp/wide_loops.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace nightscore {
namespace {

/// The median of so many powers of noise, over their mean.
double medianBiasOf(std::size_t count) {
    double bias = 1;
    for (std::size_t even = 2; even < count; even += 2)
        bias += 1 / double(even + 1) - 1 / double(even);
    return bias;
}

} // namespace

Welch::Welch(double rateHz, double highestHz, const WelchSettings& settings)
    : rateHz_(rateHz), settings_(settings),
      window_(hannWindow(std::max(2L, std::lround(settings.windowSeconds * rateHz)))),
      bins_(std::min(window_.size() / 2, std::size_t(std::ceil(highestHz / binHz()))) + 1) {}

std::vector<float> Welch::densityOf(std::span<const float> samples) const {
    const std::size_t length = window_.size();
    const std::size_t step = length - std::size_t(settings_.overlap * double(length));
    std::vector<double> sums(bins_);
    std::vector<std::vector<double>> eachPower(settings_.takesMedian ? bins_ : 0);
    std::vector<double> frame(length);
    int segments = 0;
    for (std::size_t start = 0; start + length <= samples.size(); start += step, ++segments) {
        const auto segment = samples.subspan(start, length);
        taper(segment, wideMeanOf(segment), window_, frame);
        addPower(frame, sums);
        for (std::size_t bin = 0; bin < eachPower.size(); ++bin)
            eachPower[bin].push_back(std::exchange(sums[bin], 0));
    }
    for (std::size_t bin = 0; bin < eachPower.size(); ++bin)
        sums[bin] = segments * medianOf(eachPower[bin]).value_or(0) / medianBiasOf(segments);
    const double scale =
        rateHz_ * segments * std::inner_product(window_.begin(), window_.end(), window_.begin(), 0.0);
    std::vector<float> density(bins_);
    for (std::size_t bin = 0; bin < bins_; ++bin) {
        const bool hasMirror = bin > 0 && 2 * bin < length;
        density[bin] = float((hasMirror ? 2 : 1) * sums[bin] / scale);
    }
    return density;
}

} // namespace nightscore
