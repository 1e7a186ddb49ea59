#include "core/base/dsp/welch.h"

#include "core/base/dsp/fft.h"
#include "core/base/dsp/wide_loops.h"

#include <cmath>
#include <numeric>

namespace nightscore {

Welch::Welch(double rateHz, double highestHz)
    : rateHz_(rateHz), window_(hannWindow(std::max(2L, std::lround(4 * rateHz)))),
      bins_(std::min(window_.size() / 2, std::size_t(std::ceil(highestHz / binHz()))) + 1) {}

std::vector<float> Welch::densityOf(std::span<const float> samples) const {
    const std::size_t length = window_.size();
    std::vector<double> sums(bins_);
    std::vector<double> frame(length);
    int segments = 0;
    for (std::size_t start = 0; start + length <= samples.size(); start += length - length / 2, ++segments) {
        const auto segment = samples.subspan(start, length);
        taper(segment, wideMeanOf(segment), window_, frame);
        addPower(frame, sums);
    }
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
