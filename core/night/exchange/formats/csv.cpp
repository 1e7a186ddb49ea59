// Any table with a stage or an event column, ours and Wonambi's among them.

#include "core/base/common/numbers.h"
#include "core/night/exchange/facts.h"
#include "core/night/exchange/probability_table.h"
#include "core/night/exchange/timed_table.h"

namespace nightscore {
namespace {

bool isScoringHeading(const Table& table, const QString& stageColumn) {
    const TableLayout layout = TableLayout::of(table, stageColumn);
    // Without a column of times, `No Stage` above `Stage 2` would pass for a table.
    return layout.isReadable() && (table.separator != ' ' || layout.hasTimes() || layout.epoch);
}

/// Its stages stand without them.
void keepProbabilities(const Table& table, ScoringDocument& document) {
    Result<PerEpoch<Probabilities>> rows = probabilitiesIn(table);
    if (!rows)
        document.warnings += Tr::tr("Its probabilities were left out: %1.").arg(rows.error().message);
    else if (rows->size() == document.stages.size() &&
             std::ranges::count(*rows, Probabilities()) < std::ssize(*rows))
        document.probabilities = std::move(*rows);
}

} // namespace

Reading readCsv(const ScoringSource& source) {
    const QString& chosen = source.settings().stageColumn;
    ASSIGN_OR_RETURN(const auto table,
                     findTable(source.text, [&](const Table& t) { return isScoringHeading(t, chosen); }));
    if (!table)
        return std::nullopt;
    const TableLayout layout = TableLayout::of(*table, chosen);
    ASSIGN_OR_RETURN(ScoringDocument document, readTimedTable(*table, layout, source, source.codes()));
    if (!layout.hasTimes() && !layout.epoch)
        document.warnings +=
            Tr::tr("No column is named epoch, onset or clock, so each row was taken as the next epoch.");
    if (holdsProbabilities(*table))
        keepProbabilities(*table, document);
    if (table->column({"reason"}) && !document.events.empty())
        document.warnings +=
            Tr::tr("These events were proposed by rule. They count as scored, so review them first.");
    return document;
}

Reading readProbabilityCsv(const ScoringSource& source) {
    ASSIGN_OR_RETURN(const auto table, findTable(source.text, holdsProbabilities));
    if (!table)
        return std::nullopt;
    return probabilitiesIn(*table).map(proposalDocumentOf);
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

ExportedText writeHypnodensity(const ScoringDocument& document) {
    QString facts = factsOf(document.provenance, FactsAbout::stages).join('|');
    QStringList headings{"epoch", "onset_s", "stage"};
    for (const Stage stage : scoredStages)
        headings += "p_" + nameOf(stage);
    TableWriter table(headings << "reviewed" << "provenance");
    for (Epoch epoch; epoch < document.stages.endEpoch(); ++epoch) {
        QStringList cells{QString::number(numberOf(epoch)), formatSeconds(onsetOf(epoch)),
                          nameOf(document.stages[epoch])};
        const Probabilities row =
            document.probabilities.holds(epoch) ? document.probabilities[epoch] : Probabilities();
        for (const float probability : row)
            cells += std::ranges::max(row) == 0 ? QString() : formatNumber(probability);
        table.addRow(cells << reviewedCell(document, epoch) << std::exchange(facts, {}));
    }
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
