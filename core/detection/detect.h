#pragma once

#include "core/detection/settings.h"
#include "core/recording/recording.h"
#include "core/scoring/edit.h"

namespace nightscore {

struct Detection {
    /// By onset: proposals, near misses, and invalid stretches as proposed artefacts.
    Events events;
    /// What could not be looked for, and why.
    QStringList warnings;
};

/// `scored` gives the arousals, and the artefacts that a person has marked. No EEG is needed.
Result<Detection> detectEvents(const Recording& recording, const Events& scored, int hypopneaRule,
                               const DetectionSettings& settings, const Progress& progress = {});

/// Replaces the scoring's undecided proposals, and adds none where a person has decided.
Edit proposalEdit(const Scoring& scoring, const Events& proposals);

} // namespace nightscore
