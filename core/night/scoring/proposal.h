#pragma once

#include "core/night/scoring/stage.h"

#include <algorithm>

namespace nightscore {

/// The stages that a model offers for a night, and how sure it is of each.
struct Proposal {
    /// `?` where no lead could be staged.
    Hypnogram stages;
    /// All zero there.
    PerEpoch<Probabilities> probabilities;

    /// The probability of the proposed stage.
    float confidenceAt(Epoch epoch) const { return std::ranges::max(probabilities[epoch]); }
    bool operator==(const Proposal&) const = default;
};

} // namespace nightscore
