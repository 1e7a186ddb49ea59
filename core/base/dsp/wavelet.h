#pragma once

#include <span>
#include <vector>

namespace nightscore {

/// The Daubechies-4 transform with half-sample symmetric extension. Gives the approximation, then the
/// details from the coarsest to the finest.
std::vector<std::vector<double>> daubechies4Bands(std::span<const double> samples, int levels);

} // namespace nightscore
