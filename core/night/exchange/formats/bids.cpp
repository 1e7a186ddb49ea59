// BIDS events.tsv, whose JSON sidecar may explain the stage codes.

#include "core/night/recording/bids.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/night/exchange/facts.h"
#include "core/night/exchange/row_times.h"
#include "core/night/exchange/timed_table.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace nightscore {
namespace {

constexpr const char* trialTypeDescription = "A sleep stage or the type of an event";

struct Sidecar {
    /// By column.
    std::map<QString, StageCodes> codes;
    QStringList facts;
    std::int64_t unreviewedCount = 0;
};

/// From such as "Wake", "Stage N2 sleep" or "N3 (slow-wave sleep)".
std::optional<Stage> stageOfLevel(const QString& words) {
    static const QRegularExpression aside(R"(\s*([(:,;]| - ).*)");
    const auto stage = stageOfLabel(words);
    return stage ? stage : stageOfLabel(QString(words).remove(aside));
}

/// What `sidecar` has already stays, since the nearer file goes first.
Result<> addFrom(const Json& json, Sidecar& sidecar) {
    for (const auto& [name, description] : json.items()) {
        if (name == "reviewed" && description.contains("Provenance") && sidecar.facts.isEmpty())
            for (const Json& fact : description["Provenance"])
                sidecar.facts += fact.get<QString>();
        const QString column = columnKey(QString::fromStdString(name));
        if (!description.contains("Levels") || sidecar.codes.contains(column))
            continue;
        sidecar.unreviewedCount += description.value("UnreviewedProposals", std::int64_t{0});
        StageCodes& codes = sidecar.codes[column];
        for (const auto& [code, level] : description["Levels"].items()) {
            const Json word = level.is_object() ? level.value("Description", Json()) : level;
            const auto number = parseInteger(QString::fromStdString(code));
            if (const auto stage = word.is_string() ? stageOfLevel(word.get<QString>()) : std::nullopt;
                number && stage)
                codes.stages[*number] = *stage;
        }
    }
    return {};
}

/// Its own, and those that it inherits from further up in the data set.
Result<Sidecar> readSidecars(const QString& tablePath) {
    QStringList paths =
        QStringList{withExtension(tablePath, ".json")} + bidsFilesFor(tablePath, "events.json");
    paths.removeDuplicates();
    Sidecar sidecar;
    for (const QString& path : paths) {
        if (path == tablePath || !QFileInfo(path).isFile())
            continue;
        ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
        RETURN_IF_ERROR(checkJsonSize(bytes).map_error(naming(path)));
        RETURN_IF_ERROR(readJson(bytes, [&](const Json& json) {
                            return addFrom(json, sidecar);
                        }).map_error(naming(path)));
    }
    return sidecar;
}

/// A column under any name holds stages if its sidecar says so, or if its words are those of stages.
std::optional<int> unnamedStageColumn(const Table& table, const TableLayout& layout, const Sidecar& sidecar,
                                      LabelReader& labels) {
    const auto namesStages = [&](int column) {
        std::set<Stage> stages;
        if (const auto codes = sidecar.codes.find(table.columns[column]); codes != sidecar.codes.end())
            for (const auto& [code, stage] : codes->second.stages)
                stages.insert(stage);
        for (const TableRow& row : std::span(table.rows).first(stages.empty() ? table.rows.size() : 0)) {
            const QString value = valueIn(row, column);
            const auto stage = value.isEmpty() ? Stage::unscored : labels.senseOf(value).asStage;
            if (!stage)
                return false;
            stages.insert(*stage);
        }
        return stages.contains(Stage::wake) && std::ranges::any_of(stages, isSleep);
    };
    if (layout.label && namesStages(*layout.label))
        return {};
    for (int column = 0; column < table.columns.size(); ++column)
        if (namesStages(column))
            return column;
    return {};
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
                         return t.column({"onset"}) && t.column({"duration"});
                     }));
    if (!table)
        return std::nullopt;
    TableLayout layout = TableLayout::of(*table, source.settings().stageColumn);
    ASSIGN_OR_RETURN(Sidecar sidecar, readSidecars(source.path));
    if (!layout.stage)
        layout.stage = unnamedStageColumn(*table, layout, sidecar, source.labels);
    if (!layout.isReadable())
        return std::nullopt;
    const StageCodes& explained =
        sidecar.codes[table->columns[layout.stage.value_or(layout.label.value_or(0))]];
    const StageCodes& codes = explained.stages.empty() ? source.codes() : explained;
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
