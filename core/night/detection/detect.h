#pragma once

#include "core/night/detection/search.h"
#include "core/night/scoring/edit.h"

namespace nightscore {

/// A detector whose channel is missing or too slow leaves a warning, and the others go on.
Result<Detection> detectEvents(const Recording& recording, const DetectionRequest& request,
                               const Progress& progress = {});

/// Breathing events, desaturations and limb movements, with no stages.
Result<Detection> detectEvents(const Recording& recording, const Events& scored, int hypopneaRule,
                               const DetectionSettings& settings, const Progress& progress = {});

/// Replaces all the scoring's undecided proposals, and adds none where a person has decided.
Edit proposalEdit(const Scoring& scoring, const Events& proposals);

/// The same, but the undecided proposals of detectors that did not run stay. Desaturations and snoring are
/// measured: they count at once, unless somebody has scored them in full.
Edit proposalEdit(const Scoring& scoring, const Detection& found);

} // namespace nightscore
