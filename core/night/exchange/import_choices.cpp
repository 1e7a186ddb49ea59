#include "core/night/exchange/import_choices.h"

#include "core/night/exchange/table_layout.h"

#include <QMap>

namespace nightscore {
namespace {

QMap<QString, TimeMeaning> timeMeanings() {
    return {{"starts", TimeMeaning::starts},
            {"changes", TimeMeaning::changes},
            {"epochs", TimeMeaning::epochs},
            {"ends", TimeMeaning::ends},
            {"durations", TimeMeaning::durations}};
}

/// The keys stand in the provenance of cohorts, so they outlast the names of the fields.
void forEachStoredChoice(auto& choices, const auto& visit) {
    visit("codes", choices.codes);
    visit("stepSeconds", choices.stepSeconds);
    visit("times", choices.times);
    visit("timeUnit", choices.timeUnit);
    visit("emptyLines", choices.emptyLines);
    visit("encoding", choices.encoding);
    visit("labels", choices.labels);
    visit("scorer", choices.scorer);
    visit("despiteDoubts", choices.despiteMisfits);
}

} // namespace

void to_json(Json& json, const ImportChoices& choices) {
    forEachStoredChoice(choices, [&](const char* key, const auto& value) { json[key] = value; });
    if (!choices.stageColumn.isEmpty())
        json["stageColumn"] = choices.stageColumn;
}

void from_json(const Json& json, ImportChoices& choices) {
    forEachStoredChoice(choices, [&](const char* key, auto& value) { json.at(key).get_to(value); });
    choices.stageColumn = json.value("stageColumn", QString());
}

QStringList ImportChoices::timeMeaningKeys() {
    return timeMeanings().keys();
}

Result<ImportSettings> ImportChoices::settings() const {
    ImportSettings chosen;
    ASSIGN_OR_RETURN(chosen.codes, codesNamed(codes));
    if (stepSeconds)
        chosen.codes.step = std::chrono::seconds(*stepSeconds);
    chosen.times = timeMeanings().value(times, TimeMeaning::unstated);
    chosen.unit = timeUnitNamed(timeUnit).value_or(chosen.unit);
    if (!emptyLines.isEmpty())
        chosen.emptyLines = emptyLines == "skip" ? EmptyLines::skipped : EmptyLines::unscored;
    chosen.encoding = encoding;
    chosen.scorer = scorer;
    chosen.stageColumn = stageColumn;
    if (!labels.isEmpty()) {
        ASSIGN_OR_RETURN(chosen.labels, LabelMapping::fromFile(labels, encoding));
    }
    return chosen;
}

} // namespace nightscore
