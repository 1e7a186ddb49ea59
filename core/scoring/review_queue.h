#pragma once

#include "core/scoring/proposal.h"
#include "core/scoring/scoring.h"

namespace nightscore {

/// The proposals that a person should look at.
struct ReviewQueue {
    /// Sleep onset and the borders of R, in order; then the doubtful epochs, the least confident first.
    std::vector<Epoch> epochs;
    /// Among all proposals that nobody has reviewed, by their confidence.
    double expectedErrors = 0;
    /// The same once the queue is done.
    double expectedErrorsAfter = 0;

    /// An epoch is doubtful where its confidence is under `doubtBelow`. `gaps` hold nothing to look at.
    static ReviewQueue of(const Scoring& scoring, const Proposal& proposal, double doubtBelow,
                          const TimeSet& gaps);
    /// The one after `current` if that is in the queue, else the first.
    std::optional<Epoch> after(Epoch current) const;
};

} // namespace nightscore
