#pragma once

#include "core/night/recording/lead.h"
#include "core/staging/stager/companions.h"

namespace nightscore {

/// Measures the recording's best EOG, occipital lead and chin EMG. One that is flat or noisy is named in the
/// warnings, and the next is tried.
Result<Companions> measureCompanions(const Recording& recording, const Progress& progress = {});

/// Those that their headers allow, the best first. The eyes are one lead or two.
std::vector<Lead> companionLeadsOf(const Recording& recording, Companion companion);

} // namespace nightscore
