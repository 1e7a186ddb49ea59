#pragma once

#include <span>
#include <vector>

namespace nightscore {

/// The periodic Hann window.
std::vector<double> hannWindow(std::size_t length);

/// Adds the squared magnitude of the frame's first `sums.size()` Fourier bins to `sums`. Safe on any thread.
/// The frame is left as it is.
void addPower(std::vector<double>& frame, std::span<double> sums);

/// The convolution where the taps lie wholly within the samples, so it is shorter by one less than their
/// count.
std::vector<float> convolve(std::span<const float> samples, std::span<const double> taps);

} // namespace nightscore
