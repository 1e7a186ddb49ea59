#pragma once

#include <span>
#include <vector>

namespace nightscore {

struct WelchSettings {
    double windowSeconds = 4;
    /// The share of a window that the next one covers too.
    double overlap = 0.5;
    /// Of the segments, in place of their mean. Its bias is taken out, as in SciPy.
    bool takesMedian = false;
};

/// Welch's one-sided density in unit²/Hz: Hann windows, with each segment's mean removed.
class Welch {
public:
    Welch(double rateHz, double highestHz, const WelchSettings& settings = {});

    double binHz() const { return rateHz_ / double(window_.size()); }
    /// From 0 Hz up to `highestHz`. `samples` must hold at least one window.
    std::vector<float> densityOf(std::span<const float> samples) const;

private:
    double rateHz_;
    WelchSettings settings_;
    std::vector<double> window_;
    std::size_t bins_;
};

} // namespace nightscore
