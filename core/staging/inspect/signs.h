#pragma once

#include "core/base/common/json.h"
#include "core/night/detection/evidence.h"

namespace nightscore {

/// One thing that the AASM's rules look for in an epoch, as the detectors found it. No network had a part.
struct Sign {
    QString key;
    QString title;
    /// Empty where its channel is missing.
    std::optional<double> value;
    /// The value with its unit.
    QString text;
    /// Why it speaks against the stage. Empty where it does not.
    QString objection;
    /// Where it is on the trace, by onset.
    Events places;
};

/// Alpha, spindles, K-complexes, slow waves, eye movements and chin, held against `stage`.
std::vector<Sign> signsOf(const NightEvidence& evidence, Epoch epoch, Stage stage);

Json jsonOf(const std::vector<Sign>& signs);

} // namespace nightscore
