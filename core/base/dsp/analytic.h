#pragma once

#include <complex>
#include <span>
#include <vector>

namespace nightscore {

/// The analytic signal of one band, at single samples: a Hann-windowed filter that passes no negative
/// frequency. Its magnitude is the band's envelope, and its angle the phase, which is 0 at a positive peak.
class AnalyticBand {
public:
    /// The gain is a half at either edge, and whole from 1 / `reachSeconds` inside it.
    AnalyticBand(double lowHz, double highHz, double reachSeconds, double rateHz);

    /// How many samples it needs on each side.
    std::int64_t reach() const { return std::ssize(taps_) / 2; }
    /// NaN where one of those is, or is missing.
    std::complex<double> at(std::span<const float> samples, std::int64_t index) const;

private:
    std::vector<std::complex<double>> taps_;
};

} // namespace nightscore
