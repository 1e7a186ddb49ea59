// BIDS events.tsv, whose JSON sidecar may explain the stage codes.

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/exchange/labels.h"
#include "core/exchange/timed_table.h"

#include <QFileInfo>

namespace nightscore {
namespace {

Result<StageCodes> codesInSidecar(const Json& sidecar, const QString& column) {
    StageCodes codes;
    for (const auto& [name, description] : sidecar.items()) {
        if (columnKey(QString::fromStdString(name)) != column || !description.contains("Levels"))
            continue;
        for (const auto& [code, level] : description["Levels"].items()) {
            const QString word = (level.is_object() ? level.at("Description") : level).get<QString>();
            const auto number = parseInteger(QString::fromStdString(code));
            if (const auto stage = stageOfLabel(word); number && stage)
                codes.stages[*number] = *stage;
        }
    }
    return codes;
}

} // namespace

Reading readBids(const ScoringSource& source) {
    ASSIGN_OR_RETURN(const auto table, findTable(source.text, [](const Table& t) {
                         return t.column({"onset"}) && t.column({"duration"}) &&
                                TableLayout::of(t).isReadable();
                     }));
    if (!table)
        return std::nullopt;
    const TableLayout layout = TableLayout::of(*table);
    StageCodes codes;
    if (const QString path = withExtension(source.path, ".json");
        path != source.path && QFileInfo::exists(path)) {
        const QString column = table->columns[layout.stage.value_or(layout.label.value_or(0))];
        ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
        ASSIGN_OR_RETURN(codes, readJson(bytes, [&](const Json& json) {
                                    return codesInSidecar(json, column);
                                }).map_error(naming(path)));
    }
    return readTimedTable(*table, layout, codes.stages.empty() ? source.codes : codes);
}

ExportedText writeBids(const ScoringDocument& document) {
    const auto orAbsent = [](const QString& text) { return text.isEmpty() ? "n/a" : asTextCell(text); };
    std::multimap<Time, QStringList> rows;
    for (Epoch epoch; epoch < document.stages.endEpoch(); ++epoch)
        rows.emplace(onsetOf(epoch), QStringList{"30", "Sleep stage " + nameOf(document.stages[epoch]),
                                                 nameOf(document.stages[epoch]), "n/a", "n/a"});
    for (const Event& event : document.events)
        rows.emplace(event.onset, QStringList{formatSeconds(event.duration), infoOf(event.type).key, "n/a",
                                              orAbsent(event.channel), orAbsent(event.text)});
    TableWriter table({"onset", "duration", "trial_type", "stage", "channel", "text"}, '\t');
    for (const auto& [onset, cells] : rows)
        table.addRow(QStringList{formatSeconds(onset)} + cells);

    const Json levels{{"W", "Wake"}, {"N1", "N1"}, {"N2", "N2"},
                      {"N3", "N3"},  {"R", "REM"}, {"?", "Unscored"}};
    const Json sidecar{
        {"trial_type", {{"Description", "A sleep stage or the type of an event"}}},
        {"stage",
         {{"Description", "The AASM stage of a 30 s epoch"},
          {"Levels", levels},
          {"UnreviewedProposals", document.provenance.unreviewed.size()}}},
        {"channel", {{"Description", "The channel that an event was marked on"}}},
        {"text", {{"Description", "The words of a note, or the value of a position or pressure"}}}};
    return {table.bytes(), jsonText(sidecar)};
}

} // namespace nightscore
