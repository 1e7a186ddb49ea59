#pragma once

#include <span>
#include <vector>

namespace nightscore {

/// The periodic Hann window.
std::vector<double> hannWindow(std::size_t length);

/// Adds the squared magnitude of the frame's first `sums.size()` Fourier bins to `sums`. Safe on any thread.
/// The frame is left as it is.
void addPower(std::vector<double>& frame, std::span<double> sums);

} // namespace nightscore
