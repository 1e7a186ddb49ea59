#pragma once

#include "core/base/table.h"
#include "core/exchange/clock_reader.h"
#include "core/exchange/format.h"

namespace nightscore {

/// Which column of a table holds what.
struct TableLayout {
    /// Holds stages only, so an unknown label is an error.
    std::optional<int> stage;
    /// Holds events, and maybe stages among them.
    std::optional<int> label;
    /// Seconds or clock times, like `end`.
    std::optional<int> onset;
    std::optional<int> end;
    std::optional<int> duration;
    std::optional<int> epoch;
    std::optional<int> channel;
    std::optional<int> text;
    DateOrder dateOrder = DateOrder::unknown;

    /// By the headings that most systems use.
    static TableLayout of(const Table& table);
    bool isReadable() const { return stage || (label && (onset || epoch)); }
};

/// Places each row by its time; without a time or an epoch, by its order.
Result<ScoringDocument> readTimedTable(const Table& table, const TableLayout& layout,
                                       const StageCodes& codes);

/// Begins with #, and is no spreadsheet's error such as #N/A, which stands where a value was.
bool isComment(const QString& cell);

} // namespace nightscore
