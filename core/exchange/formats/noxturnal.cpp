// Noxturnal's event table, whose headings and labels follow the program's language.

#include "core/exchange/timed_table.h"

namespace nightscore {
namespace {

TableLayout noxturnalLayout(const Table& table) {
    return {.label = table.column({"event", "evenement", "ereignis", "evento"}),
            .onset = table.column({"starttime", "heurededebut", "startzeit", "anfangszeit", "horadeinicio"}),
            .end = table.column({"endtime", "heuredefin", "endzeit", "horadefinalizacion"}),
            .duration = table.column({"duration", "duree", "dauer", "duracion"})};
}

} // namespace

Reading readNoxturnal(const ScoringSource& source) {
    ASSIGN_OR_RETURN(auto table, findTable(source.text, [](const Table& t) {
                         const TableLayout layout = noxturnalLayout(t);
                         return layout.label && layout.onset && layout.end;
                     }));
    if (!table)
        return std::nullopt;
    const TableLayout layout = noxturnalLayout(*table);
    std::erase_if(table->rows,
                  [&](const TableRow& units) { return units.cell(layout.onset).startsWith('['); });
    return readTimedTable(*table, layout, source.codes);
}

} // namespace nightscore
