#pragma once

#include "core/night/scoring/stage.h"
#include "core/staging/stager/companions.h"

namespace nightscore {

/// What chin and eyes show in one epoch. NaN where they have nothing to say.
struct RCues {
    /// The log of the chin's tone over that of the night's NREM.
    float chin = NAN;
    /// The log of one more than the count of rapid eye movements.
    float eyes = NAN;

    static RCues of(float logTone, float logToneInNrem, float eyeMovements);
    bool areSilent() const { return std::isnan(chin) && std::isnan(eyes); }
};

/// For each of `epochs`. `proposed` is what the network made of them, and gives the NREM to hold the chin
/// against. A chin that is no lower in the proposed R says nothing, since this sleeper has no atonia.
std::vector<RCues> rCuesOf(const Companions& companions, const std::vector<Epoch>& epochs,
                           const std::vector<Probabilities>& proposed);

/// Corrects the odds of R by chin and eye movements, within limits, so that it can advise and never veto.
struct RAdvice {
    /// The log of how much likelier a cue's value is in R than in one rival.
    struct Line {
        double intercept = 0;
        double slope = 0;

        double at(double cue) const { return std::isnan(cue) ? 0 : intercept + slope * cue; }
        NLOHMANN_DEFINE_TYPE_INTRUSIVE(Line, intercept, slope)
    };

    struct Against {
        Line chin;
        Line eyes;

        double at(const RCues& cues) const { return chin.at(cues.chin) + eyes.at(cues.eyes); }
        NLOHMANN_DEFINE_TYPE_INTRUSIVE(Against, chin, eyes)
    };

    static constexpr double largestFactor = 3;

    Against wake;
    Against nrem;

    static Result<RAdvice> shipped();
    /// What the odds of R are multiplied by. The rivals count as the network weighs them.
    double factorFor(const Probabilities& proposed, const RCues& cues) const;

    NLOHMANN_DEFINE_TYPE_INTRUSIVE(RAdvice, wake, nrem)
};

} // namespace nightscore
