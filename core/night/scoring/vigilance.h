#pragma once

#include "core/night/scoring/proposal.h"
#include "core/night/scoring/scoring.h"

namespace nightscore {

/// What a scorer's acceptances are worth. A person accepts what is plausible, and a tired one anything, so it
/// goes by how often this one has corrected the model where it expected to be wrong.
class Vigilance {
public:
    /// `run` holds the model's own answers in the epochs that a person has labelled.
    Vigilance(const PerEpoch<Label>& labels, const Proposal& run);

    /// How much an acceptance teaches, beside a correction. With no correction it is 0.
    double weightOfAcceptance(double confidence) const;
    /// The errors that are expected among the stages which the scorer accepted in a review.
    double errorsAccepted() const { return errorsAccepted_; }
    /// The share of the wrong proposals that the scorer is expected to correct. It starts at 1.
    double expectedShareCaught() const;

private:
    double corrections_ = 0;
    double expectedErrors_ = 0;
    double errorsAccepted_ = 0;
};

} // namespace nightscore
