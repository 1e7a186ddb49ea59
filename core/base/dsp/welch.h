#pragma once

#include <span>
#include <vector>

namespace nightscore {

/// Welch's one-sided density in unit²/Hz: Hann windows of 4 s, half overlap, each segment's mean removed.
class Welch {
public:
    Welch(double rateHz, double highestHz);

    double binHz() const { return rateHz_ / double(window_.size()); }
    /// From 0 Hz up to `highestHz`. `samples` must hold at least one window.
    std::vector<float> densityOf(std::span<const float> samples) const;

private:
    double rateHz_;
    std::vector<double> window_;
    std::size_t bins_;
};

} // namespace nightscore
