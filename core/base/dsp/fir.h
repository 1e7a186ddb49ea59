#pragma once

#include <span>
#include <vector>

namespace nightscore {

/// The symmetric Hamming window.
std::vector<double> hammingWindow(std::size_t length);

/// A windowed sinc that passes a constant unchanged. `cutoff` is a share of the Nyquist rate.
std::vector<double> lowPassTaps(std::vector<double> window, double cutoff);

/// With no delay, by an odd number of symmetric taps. Each end is continued by its image through its last
/// sample. There must be more samples than taps.
void filterWithoutDelay(std::span<float> samples, std::span<const double> taps);

/// To `up` / `down` of the rate, which have no common factor. Its filter is SciPy's for this, which is
/// gentler than that of `resample`: it keeps what lies just under the new Nyquist rate.
std::vector<float> resampleByRatio(std::span<const float> samples, int up, int down);

} // namespace nightscore
