#pragma once

#include "core/night/scoring/proposal.h"
#include "core/night/scoring/scoring.h"

namespace nightscore {

/// What a scorer's acceptances are worth. A person accepts what is plausible, and a tired one anything, so it
/// goes by how often this one has corrected the proposal where it was expected to be wrong.
class Vigilance {
public:
    /// `run` holds the model's own answers where a person has labelled. A label that equals its stage is an
    /// acceptance, and so is one in `accepted`, whose stage learning may have proposed.
    Vigilance(const PerEpoch<Label>& labels, const Proposal& run, const std::set<Epoch>& accepted);

    /// How much a person's label teaches: 1 for a correction. Until there is one, an acceptance teaches
    /// nothing.
    double weightAt(Epoch epoch) const;
    /// The errors that are expected among the stages which the scorer accepted in a review.
    double errorsAccepted() const { return errorsAccepted_; }
    /// The share of the wrong proposals that the scorer is expected to correct. It starts at 1.
    double expectedShareCaught() const;
    /// A proposal that has learned from this scorer has so many errors for each that its confidence allows
    /// for.
    double errorsPerLearnedDoubt() const;

private:
    /// With the confidence of what was accepted.
    std::map<Epoch, double> acceptances_;
    double corrections_ = 0;
    double expectedErrors_ = 0;
    double errorsAccepted_ = 0;
};

} // namespace nightscore
