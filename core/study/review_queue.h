#pragma once

#include "core/scoring/scoring.h"
#include "core/staging/staging.h"

namespace nightscore {

/// The proposals that a person should look at.
struct ReviewQueue {
    /// Sleep onset and the borders of R, in order; then the doubtful epochs, the least confident first.
    std::vector<Epoch> epochs;
    /// Among all proposals that nobody has reviewed, by their confidence.
    double expectedErrors = 0;
    /// The same once the queue is done.
    double expectedErrorsAfter = 0;

    /// An epoch is doubtful where its confidence is under `doubtBelow`.
    static ReviewQueue of(const Scoring& scoring, const Staging& proposal, double doubtBelow);
    /// The one after `current` if that is in the queue, else the first.
    std::optional<Epoch> after(Epoch current) const;
};

} // namespace nightscore
