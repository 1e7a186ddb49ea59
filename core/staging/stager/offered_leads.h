#pragma once

#include "core/staging/published/published_network.h"
#include "core/staging/stager/lead_rows.h"

namespace nightscore {

/// What the published models may read of a recording: the `trusted` EEG leads, a central one first, and then
/// the occipital lead, eyes and chin that were found beside them. Each is of use in the epochs where it is
/// for our own network. They refer to `recording`.
Result<std::vector<OfferedLead>> offeredLeadsOf(const Recording& recording,
                                                const std::vector<const LeadRows*>& trusted,
                                                const CompanionSet& wanted);

/// An eye as the published models mostly met it, where the recording allows.
Lead againstMastoid(const Recording& recording, const Lead& eye);

} // namespace nightscore
