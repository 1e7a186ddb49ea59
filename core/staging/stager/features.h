#pragma once

#include "core/staging/model/inputs.h"

#include <array>
#include <span>

namespace nightscore {

inline constexpr double featureRateHz = 100;
using model::epochSamples;
using model::featureNames;

inline constexpr std::size_t featureCount = featureNames.size();
inline constexpr std::size_t waveletBandCount = 6;
inline constexpr std::size_t spectralEntropyColumn = model::featureColumn("spectral_entropy");

using Features = std::array<float, featureCount>;

/// The columns of the feature table, from one epoch at 100 Hz.
Features featuresOf(std::span<const float> samples);

/// What a model is given: the same, but without the signal's offset and without hum at 50 Hz.
Features modelFeaturesOf(std::span<const float> samples);

/// Delta, theta, alpha, sigma and beta.
using LogBands = std::array<float, 5>;
inline constexpr std::array logBandEdgesHz{0.5, 4.0, 8.0, 12.0, 16.0, 30.0};

/// The natural log of each band's power, from one epoch at 100 Hz. The spectrum is the median of the
/// segments', so that one jerk does not fill it.
LogBands logBandsOf(std::span<const float> samples);

} // namespace nightscore
