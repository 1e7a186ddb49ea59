#pragma once

#include "core/lab/cases/database.h"

namespace nightscore {

/// 0 for an empty file. Refuses a foreign or newer database, and writes nothing.
Result<std::int64_t> schemaVersionOf(const Database& database);

std::int64_t latestSchemaVersion();
/// Brings the tables up to date, in one transaction.
Result<> migrate(const Database& database);

/// SQLite's own checks of pages, indexes and references.
Result<> checkIntegrity(const Database& database);

} // namespace nightscore
