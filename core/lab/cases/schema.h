#pragma once

#include "core/lab/cases/database.h"

#include <array>

namespace nightscore {

/// Each after those that it refers to.
inline constexpr std::array tableNames{
    "patients",         "recordings",     "runs",       "scorings", "labels",       "events", "changes",
    "accepted_headers", "record_changes", "signatures", "reports",  "covered_naps", "taken",  "claims"};

/// Of a file, and 0 for an empty one. Refuses a foreign or newer database, and writes nothing.
Result<std::int64_t> schemaVersionOf(const Database& database);

std::int64_t latestSchemaVersion();
Result<> checkIsKnownVersion(const Database& database, std::int64_t version);
/// Brings the tables up to date, in one transaction.
Result<> migrate(const Database& database);

/// A temporary database with today's tables, to read their definitions from.
Result<Database> emptyTables();
/// The statements that make the one view.
QByteArray napStatesView(const Database& database);

/// SQLite's own checks of pages, indexes and references.
Result<> checkIntegrity(const Database& database);

} // namespace nightscore
