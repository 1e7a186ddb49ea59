#pragma once

#include "core/night/exchange/format.h"
#include "core/night/exchange/table_layout.h"

/// A table may hold the work of several scorers, side by side or row by row.
namespace nightscore {

/// Settles which column holds the stages, and refuses to guess among several people's. Returns a warning that
/// names those that are passed over.
Result<QStringList> chooseStageColumn(const Table& table, TableLayout& layout, const ScoringSource& source);

/// Where several scorers' rows give stages for the same time, the name of the one who is meant. Else empty.
Result<QString> chooseScorer(const Table& table, const TableLayout& layout, const ScoringSource& source);

} // namespace nightscore
