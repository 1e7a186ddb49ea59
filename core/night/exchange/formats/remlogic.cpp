// The event export of RemLogic, and Dreem's text, which has the same shape.

#include "core/night/exchange/timed_table.h"

namespace nightscore {

Reading readRemLogic(const ScoringSource& source) {
    ASSIGN_OR_RETURN(const auto table, findTable(source.text, [](const Table& t) {
                         return t.column({"event", "evenement", "ereignis"}) &&
                                std::ranges::any_of(
                                    t.columns, [](const QString& key) { return key.contains("hhmmss"); }) &&
                                TableLayout::of(t).onset;
                     }));
    const bool hasTitle = source.text.left(200).contains("RemLogic");
    // The user chooses the columns of an export, and may have left out that of the events.
    if (!table)
        return hasTitle ? readCsv(source) : std::nullopt;
    TableLayout layout = TableLayout::of(*table);
    layout.stage.reset();
    layout.onsetIsVague = false;
    layout.dateOrder = hasTitle ? DateOrder::dayFirst : DateOrder::monthFirst;
    ASSIGN_OR_RETURN(ScoringDocument document, readTimedTable(*table, layout, source, source.codes()));
    for (const TableRow& row : table->preamble) {
        // The date is that of the recording's start, so it is a day behind a first stage after midnight.
        const QString key = columnKey(row.cell(0));
        const bool isDate = key.startsWith("recordingdate") || key.startsWith("datedenregistrement") ||
                            key.startsWith("aufzeichnungsdatum");
        if (isDate && !document.start.date.isValid() && document.start.time.hour() >= 12)
            document.start.date = dateIn(row.cells.join(' '), layout.dateOrder);
    }
    return document;
}

} // namespace nightscore
