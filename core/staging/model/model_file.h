#pragma once

#include "core/staging/model/bundle.h"

#include <array>

namespace nightscore::model {

inline constexpr int modelFormatVersion = 2;

/// One encoder and one head, trained together.
struct ModelFile {
    /// Everything that built and trained the network; holds `encoder` and `head`, and from format 2 `inputs`.
    Json settings;
    /// The data, the command and the validation scores.
    Json provenance;
    /// How often each stage followed each other in training, for Viterbi smoothing.
    std::array<std::array<double, 5>, 5> transitions{};
    std::map<std::string, Array> weights;
};

/// Identifies the weights, and shows damage to them.
std::string checksumOf(const std::map<std::string, Array>& weights);

Bundle toBundle(const ModelFile& model);
/// Refuses a damaged, foreign, untrained or newer file, with the cause.
Outcome<ModelFile> toModelFile(Bundle bundle);
Outcome<ModelFile> readModelFile(const std::filesystem::path& path);

} // namespace nightscore::model
