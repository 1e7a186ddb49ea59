#pragma once

#include "core/staging/model/bundle.h"

#include <algorithm>
#include <array>
#include <optional>

namespace nightscore::model {

/// One thing that a model is given of each epoch. A row holds a model's inputs in the order that it declares.
struct Input {
    std::string name;
    /// `eeg` for the lead that is staged; else the signal beside it: `eog`, `occipital` or `chin`.
    std::string role;

    /// How many numbers of a row it takes.
    std::int64_t width() const;
    bool operator==(const Input&) const = default;

    NLOHMANN_DEFINE_TYPE_INTRUSIVE(Input, name, role)
};

using Inputs = std::vector<Input>;

inline constexpr const char* eegRole = "eeg";
inline constexpr const char* waveformName = "waveform";
inline constexpr std::size_t epochSamples = 3000;

inline constexpr std::array featureNames{
    "a5_logvar",  "d5_logvar",  "d4_logvar",  "d3_logvar",        "d2_logvar",  "d1_logvar", "a5_entropy",
    "d5_entropy", "d4_entropy", "d3_entropy", "d2_entropy",       "d1_entropy", "delta_rel", "theta_rel",
    "alpha_rel",  "beta_rel",   "gamma_rel",  "spectral_entropy", "sef95"};

/// Its place in `featureNames`, or their count for another name.
constexpr std::size_t featureColumn(std::string_view name) {
    return std::ranges::find(featureNames, name) - featureNames.begin();
}

/// What an encoder reads of the staged lead, in the order that it wants.
Inputs eegInputsOf(const std::string& encoder);

/// Those that a model's settings declare. A file of format 1 declares none, and takes its encoder's.
Inputs inputsIn(const Json& settings);

std::int64_t widthOf(const Inputs& inputs);

/// Where the numbers of `wanted` lie in a row of `offered`. Empty if one is not there.
std::optional<std::vector<std::int64_t>> columnsOf(const Inputs& wanted, const Inputs& offered);

} // namespace nightscore::model
