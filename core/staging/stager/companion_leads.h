#pragma once

#include "core/night/recording/lead.h"
#include "core/staging/stager/companions.h"

namespace nightscore {

/// Measures the recording's best EOG, occipital lead and chin EMG. One that is flat or noisy is named in the
/// warnings, and the next is tried.
Result<Companions> measureCompanions(const Recording& recording, const Progress& progress = {});

} // namespace nightscore
