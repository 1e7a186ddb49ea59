#pragma once

#include "core/night/detection/search.h"

namespace nightscore {

/// The left and the right lead, or else a single one.
std::vector<Lead> eyeLeadsOf(const Recording& recording);

/// The rapid eye movements in one or two such leads, by onset.
Result<Findings> eyeMovementsIn(const Search& search, const std::vector<Lead>& leads);

} // namespace nightscore
