// BIDS events.tsv, whose JSON sidecar may explain the stage codes.

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/night/exchange/facts.h"
#include "core/night/exchange/timed_table.h"

#include <QFileInfo>

namespace nightscore {
namespace {

constexpr const char* trialTypeDescription = "A sleep stage or the type of an event";

struct Sidecar {
    StageCodes codes;
    QStringList facts;
    std::int64_t unreviewedCount = 0;
};

Result<Sidecar> readSidecar(const Json& json, const QString& column) {
    Sidecar sidecar;
    for (const auto& [name, description] : json.items()) {
        if (name == "reviewed" && description.contains("Provenance"))
            for (const Json& fact : description["Provenance"])
                sidecar.facts += fact.get<QString>();
        if (columnKey(QString::fromStdString(name)) != column || !description.contains("Levels"))
            continue;
        sidecar.unreviewedCount = description.value("UnreviewedProposals", std::int64_t{0});
        for (const auto& [code, level] : description["Levels"].items()) {
            const QString word = (level.is_object() ? level.at("Description") : level).get<QString>();
            const auto number = parseInteger(QString::fromStdString(code));
            if (const auto stage = stageOfLabel(word); number && stage)
                sidecar.codes.stages[*number] = *stage;
        }
    }
    return sidecar;
}

Json sidecarOf(const Provenance& provenance) {
    const auto described = [](const char* words) { return Json{{"Description", words}}; };
    Json sidecar{{"trial_type", described(trialTypeDescription)},
                 {"stage", described("The AASM stage of a 30 s epoch")},
                 {"channel", described("The channel that an event was marked on")},
                 {"text", described("The words of a note, or the value of a position or pressure")},
                 {"subtype", described("Such as central for a hypopnea, or left for a leg movement")},
                 {"depth_percent", described("By how many points SpO2 fell in a desaturation")},
                 {"nadir_percent", described("The lowest SpO2 of a desaturation")},
                 {"reviewed", described("0 for a proposal that no person has reviewed, else 1")}};
    sidecar["stage"]["Levels"] = {{"W", "Wake"}, {"N1", "N1"}, {"N2", "N2"},
                                  {"N3", "N3"},  {"R", "REM"}, {"?", "Unscored"}};
    sidecar["stage"]["UnreviewedProposals"] = provenance.unreviewed.size();
    for (const QString& fact : factsOf(provenance))
        sidecar["reviewed"]["Provenance"].push_back(fact);
    return sidecar;
}

} // namespace

bool isOurSidecar(const QByteArray& bytes) {
    const auto check = [](const Json& json) -> Result<bool> {
        const Json ours = sidecarOf({});
        // A column that somebody has described since would be lost.
        for (const auto& [name, description] : json.items())
            if (!ours.contains(name))
                return false;
        return json.at("trial_type").at("Description") == trialTypeDescription &&
               json.at("stage").contains("UnreviewedProposals");
    };
    return checkJsonSize(bytes) && readJson(bytes, check).value_or(false);
}

Reading readBids(const ScoringSource& source) {
    ASSIGN_OR_RETURN(const auto table, findTable(source.text, [](const Table& t) {
                         return t.column({"onset"}) && t.column({"duration"}) &&
                                TableLayout::of(t).isReadable();
                     }));
    if (!table)
        return std::nullopt;
    const TableLayout layout = TableLayout::of(*table);
    Sidecar sidecar;
    if (const QString path = withExtension(source.path, ".json");
        path != source.path && QFileInfo(path).isFile()) {
        const QString column = table->columns[layout.stage.value_or(layout.label.value_or(0))];
        ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
        RETURN_IF_ERROR(checkJsonSize(bytes).map_error(naming(path)));
        ASSIGN_OR_RETURN(sidecar, readJson(bytes, [&](const Json& json) {
                                      return readSidecar(json, column);
                                  }).map_error(naming(path)));
    }
    const StageCodes& codes = sidecar.codes.stages.empty() ? source.codes() : sidecar.codes;
    ASSIGN_OR_RETURN(ScoringDocument document, readTimedTable(*table, layout, source, codes));
    RETURN_IF_ERROR(applyFacts(sidecar.facts, document));
    if (sidecar.unreviewedCount > 0 && !layout.reviewed) {
        document.provenance.unreviewed = stagedEpochsOf(document.stages);
        if (sidecar.unreviewedCount < std::ssize(document.provenance.unreviewed))
            document.warnings +=
                Tr::tr("Its sidecar counts %1 unreviewed stages but does not say which, so all "
                       "count as unreviewed.")
                    .arg(sidecar.unreviewedCount);
    }
    return document;
}

ExportedText writeBids(const ScoringDocument& document) {
    TableWriter table({"onset", "duration", "trial_type", "stage", "channel", "text", "subtype",
                       "depth_percent", "nadir_percent", "reviewed"},
                      '\t');
    const auto addRow = [&table](QStringList cells) {
        std::ranges::replace(cells, QString(), QString("n/a"));
        table.addRow(cells);
    };
    Epoch epoch;
    const auto addStagesUpTo = [&](Time time) {
        for (; document.stages.holds(epoch) && onsetOf(epoch) <= time; ++epoch) {
            const QString name = nameOf(document.stages[epoch]);
            addRow({formatSeconds(onsetOf(epoch)),
                    "30",
                    "Sleep stage " + name,
                    name,
                    {},
                    {},
                    {},
                    {},
                    {},
                    reviewedCell(document, epoch)});
        }
    };
    for (const Event& event : document.events) {
        addStagesUpTo(event.onset);
        addRow({formatSeconds(event.onset),
                formatSeconds(event.duration),
                infoOf(event.type).key,
                {},
                asTextCell(event.channel),
                asTextCell(event.text),
                subtypeKeyOf(event),
                percentText(event.details.depthPercent),
                percentText(event.details.nadirPercent),
                reviewedCell(document, event)});
    }
    addStagesUpTo(Time::max());
    return {table.bytes(), jsonText(sidecarOf(document.provenance))};
}

} // namespace nightscore
