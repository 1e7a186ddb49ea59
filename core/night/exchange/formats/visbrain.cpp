// Visbrain's list of stages, each with the time at which it ends, under fields that begin with a star.

#include "core/night/exchange/timed_table.h"

namespace nightscore {

Reading readVisbrain(const ScoringSource& source) {
    static const QRegularExpression opening(R"((?i)\*Duration_sec"?(?| *([\t,;])|( )))");
    const auto match = opening.match(source.text.left(1000));
    if (!match.hasMatch())
        return std::nullopt;
    Table table;
    ASSIGN_OR_RETURN(table.rows, splitRows(source.text, match.captured(1).front()));
    const auto lastField = std::find_if(table.rows.rbegin(), table.rows.rend(),
                                        [](const TableRow& row) { return row.cell(0).startsWith('*'); });
    table.rows.erase(table.rows.begin(), lastField.base());
    const TableLayout layout{.stage = 0, .end = TimeColumn{.index = 1, .unit = std::chrono::seconds(1)}};
    return readTimedTable(table, layout, source, source.codes());
}

} // namespace nightscore
