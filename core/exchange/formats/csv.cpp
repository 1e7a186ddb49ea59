// Any table with a stage or an event column, ours among them.

#include "core/base/numbers.h"
#include "core/exchange/timed_table.h"

namespace nightscore {

Reading readCsv(const ScoringSource& source) {
    ASSIGN_OR_RETURN(const auto table,
                     findTable(source.text, [](const Table& t) { return TableLayout::of(t).isReadable(); }));
    if (!table)
        return std::nullopt;
    const TableLayout layout = TableLayout::of(*table);
    ASSIGN_OR_RETURN(ScoringDocument document, readTimedTable(*table, layout, source.codes));
    if (!layout.onset && !layout.epoch)
        document.warnings +=
            Tr::tr("No column is named epoch, onset or clock, so each row was taken as the next epoch.");
    if (table->column({"pw"}))
        document.provenance.unreviewed = stagedEpochsOf(document.stages);
    if (table->column({"reason"}) && !document.events.empty())
        document.warnings +=
            Tr::tr("These events were proposed by rule. They count as scored, so review them first.");
    return document;
}

ExportedText writeStagesCsv(const ScoringDocument& document) {
    TableWriter table({"epoch", "onset_s", "stage"});
    for (Epoch epoch; epoch < document.stages.endEpoch(); ++epoch)
        table.addRow({QString::number(numberOf(epoch)), formatSeconds(onsetOf(epoch)),
                      nameOf(document.stages[epoch])});
    return {table.bytes()};
}

ExportedText writeEventsCsv(const ScoringDocument& document) {
    TableWriter table({"onset_s", "duration_s", "label", "channel", "text"});
    for (const Event& event : document.events)
        table.addRow({formatSeconds(event.onset), formatSeconds(event.duration), infoOf(event.type).key,
                      asTextCell(event.channel), asTextCell(event.text)});
    return {table.bytes()};
}

} // namespace nightscore
