#pragma once

#include "core/lab/commands/scorings.h"

namespace nightscore {

/// What blind scoring leaves of a scoring.
enum class Veil : std::uint8_t {
    none,
    /// All that a model or a rule proposed, and that no person has decided.
    proposals,
    /// It is another person's.
    everything
};

/// Without what the veil covers, and without its history. Its type and rules give nothing away, and stay.
StoredScoring behind(Veil veil, const StoredScoring& whole);

} // namespace nightscore
