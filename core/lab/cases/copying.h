#pragma once

#include "core/base/common/progress.h"
#include "core/lab/cases/store.h"

namespace nightscore {

/// Copies all cases, with their numbers, histories and signatures, into a database that has none: all of them
/// or nothing. On a server that takes the account that set it up. Gives their count.
Result<std::int64_t> copyCases(const CaseStore& source, const CaseStore& target,
                               const Progress& progress = {});

} // namespace nightscore
