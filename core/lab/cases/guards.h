#pragma once

#include "core/lab/cases/database.h"

namespace nightscore {

/// The triggers that keep the chain of reports, signatures and signed scorings as they are, whatever SQL is
/// run. On a server they also ask for the account's role.
Result<> addGuards(const Database& database);
/// For a migration or a copy, within its transaction.
Result<> dropGuards(const Database& database);

} // namespace nightscore
