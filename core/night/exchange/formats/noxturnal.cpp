// Noxturnal's event table, whose headings and labels follow the program's language.

#include "core/night/exchange/timed_table.h"

namespace nightscore {

Reading readNoxturnal(const ScoringSource& source) {
    ASSIGN_OR_RETURN(
        auto table, findTable(source.text, [](const Table& t) {
            return t.column({"event", "evenement", "ereignis", "evento"}) &&
                   t.column({"starttime", "heurededebut", "startzeit", "anfangszeit", "horadeinicio"}) &&
                   t.column({"endtime", "heuredefin", "endzeit", "horadefinalizacion"});
        }));
    if (!table)
        return std::nullopt;
    TableLayout layout = TableLayout::of(*table);
    // A further column may repeat the stage in which each event lies.
    layout.stage.reset();
    const auto givesUnits = [](const TableRow& row) { return row.cell(0).startsWith('['); };
    if (!table->rows.empty() && givesUnits(table->rows.front()) && layout.duration && !layout.duration->unit)
        layout.duration->unit = timeUnitNamed(columnKey(table->rows.front().cell(layout.duration->index)));
    std::erase_if(table->rows, givesUnits);
    return readTimedTable(*table, layout, source, source.codes());
}

} // namespace nightscore
