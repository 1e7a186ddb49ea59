#pragma once

#include <array>
#include <span>

namespace nightscore {

inline constexpr double featureRateHz = 100;
inline constexpr std::size_t epochSamples = 3000;

inline constexpr std::array featureNames{
    "a5_logvar",  "d5_logvar",  "d4_logvar",  "d3_logvar",        "d2_logvar",  "d1_logvar", "a5_entropy",
    "d5_entropy", "d4_entropy", "d3_entropy", "d2_entropy",       "d1_entropy", "delta_rel", "theta_rel",
    "alpha_rel",  "beta_rel",   "gamma_rel",  "spectral_entropy", "sef95"};
inline constexpr std::size_t featureCount = featureNames.size();
inline constexpr std::size_t waveletBandCount = 6;
inline constexpr std::size_t spectralEntropyColumn = 17;

using Features = std::array<float, featureCount>;

/// The columns of the feature table, from one epoch at 100 Hz.
Features featuresOf(std::span<const float> samples);

/// What a model is given: the same, but without the signal's offset and without hum at 50 Hz.
Features modelFeaturesOf(std::span<const float> samples);

} // namespace nightscore
