#pragma once

#include "core/night/scoring/scoring.h"

namespace nightscore {

/// A change by learning that is large enough for the scorer to be told.
struct Upheaval {
    /// Stays the same while its figures change.
    QString subject;
    QString warning;
};

/// The stages that learning has all but removed, and the latencies that it has moved far. The labels count on
/// both sides, so what the scorer did by hand is none.
std::vector<Upheaval> upheavalsOf(const Hypnogram& run, const Hypnogram& learned,
                                  const PerEpoch<Label>& labels);

} // namespace nightscore
