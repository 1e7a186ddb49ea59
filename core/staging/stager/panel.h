#pragma once

#include "core/staging/stager/stager.h"

namespace nightscore {

/// Lets each member of the model's panel vote, and proposes by the mean of their probabilities. `own` is what
/// `stager.stage(leads)` gave. A member that cannot run is named in the warnings, and it is an error only
/// where none can. `recording` is null for a feature table.
Result<Staging> stageByPanel(const Stager& stager, const Result<Staging>& own, const Recording* recording,
                             const std::vector<LeadRows>& leads, const Progress& progress = {});

/// Gives a staging that has its votes their mean, and their name.
void concludeVotes(Staging& staging, const Model& model);

/// What its stagings are named by, where every member runs.
QString nameOf(const Model& model);

/// Adds another program's probabilities to `tables`, in place of the same ones. Refuses a table that does not
/// fit a night of that length.
Result<> addTableVote(std::vector<Vote>& tables, const QString& path, Time nightLength);

} // namespace nightscore
