#pragma once

#include "core/staging/model/inputs.h"

/// How raw rows become a network's inputs, for LibTorch and for the program's own network alike. It needs
/// neither Qt nor LibTorch.
namespace nightscore::model {

inline constexpr int featureCount = featureNames.size();
inline constexpr int waveletBands = 6;
inline constexpr int descriptorCount = 28;
/// Each descriptor as it is and scaled by its night, then how short the night is.
inline constexpr int featureInputCount = 2 * descriptorCount + 1;
/// The level, the shortness, and each descriptor's median and spread.
inline constexpr int featureScaleSize = 2 + 2 * descriptorCount;

using BandShifts = std::array<float, waveletBands>;

/// What training does to a run of epochs.
struct Distortion {
    BandShifts bandShifts{};
    std::array<float, featureInputCount> offsets{};
    std::array<float, featureInputCount> extraGains{};
};

/// From one or more rows of features, each of which stands for `step` epochs. No input depends on the
/// amplifier's gain.
std::vector<float> featureScaleOf(std::span<const float> rows, std::int64_t step = 1);
std::vector<float> featureInputsOf(std::span<const float> rows, std::span<const float> scale,
                                   const Distortion& distortion = {});

} // namespace nightscore::model
