#pragma once

#include "core/night/exchange/format.h"
#include "core/night/exchange/table_layout.h"

namespace nightscore {

/// Places each row by its time; without a time or an epoch, by its order. `codes` are those that the file
/// explains, or else the user's.
Result<ScoringDocument> readTimedTable(const Table& table, TableLayout layout, const ScoringSource& source,
                                       const StageCodes& codes);

/// Begins with #, and is no spreadsheet's error such as #N/A, which stands where a value was.
bool isComment(const QString& cell);

} // namespace nightscore
