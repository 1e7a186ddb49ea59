// Any table with a stage or an event column, ours and Wonambi's among them.

#include "core/base/common/numbers.h"
#include "core/night/exchange/facts.h"
#include "core/night/exchange/timed_table.h"

namespace nightscore {
namespace {

bool isScoringHeading(const Table& table) {
    const TableLayout layout = TableLayout::of(table);
    // Without a column of times, `No Stage` above `Stage 2` would pass for a table.
    return layout.isReadable() && (table.separator != ' ' || layout.hasTimes() || layout.epoch);
}

} // namespace

Reading readCsv(const ScoringSource& source) {
    ASSIGN_OR_RETURN(const auto table, findTable(source.text, isScoringHeading));
    if (!table)
        return std::nullopt;
    const TableLayout layout = TableLayout::of(*table);
    ASSIGN_OR_RETURN(ScoringDocument document, readTimedTable(*table, layout, source, source.codes()));
    if (!layout.hasTimes() && !layout.epoch)
        document.warnings +=
            Tr::tr("No column is named epoch, onset or clock, so each row was taken as the next epoch.");
    if (table->column({"reason"}) && !document.events.empty())
        document.warnings +=
            Tr::tr("These events were proposed by rule. They count as scored, so review them first.");
    return document;
}

// Each row says whether it was reviewed, so filtering in a spreadsheet cannot hide that. The first says the
// rest.

ExportedText writeStagesCsv(const ScoringDocument& document) {
    const QString facts = factsOf(document.provenance, FactsAbout::stages).join('|');
    TableWriter table({"epoch", "onset_s", "stage", "reviewed", "provenance"});
    for (Epoch epoch; epoch < document.stages.endEpoch(); ++epoch)
        table.addRow({QString::number(numberOf(epoch)), formatSeconds(onsetOf(epoch)),
                      nameOf(document.stages[epoch]), reviewedCell(document, epoch),
                      epoch == Epoch() ? facts : QString()});
    return {table.bytes()};
}

ExportedText writeEventsCsv(const ScoringDocument& document) {
    QString facts = factsOf(document.provenance, FactsAbout::events).join('|');
    TableWriter table({"onset_s", "duration_s", "label", "channel", "text", "subtype", "depth_percent",
                       "nadir_percent", "reviewed", "provenance"});
    for (const Event& event : document.events)
        table.addRow({formatSeconds(event.onset), formatSeconds(event.duration), infoOf(event.type).key,
                      asTextCell(event.channel), asTextCell(event.text), subtypeKeyOf(event),
                      percentText(event.details.depthPercent), percentText(event.details.nadirPercent),
                      reviewedCell(document, event), std::exchange(facts, {})});
    return {table.bytes()};
}

} // namespace nightscore
