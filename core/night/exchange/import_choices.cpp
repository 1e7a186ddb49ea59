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

} // namespace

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
    if (!labels.isEmpty()) {
        ASSIGN_OR_RETURN(chosen.labels, LabelMapping::fromFile(labels, encoding));
    }
    return chosen;
}

} // namespace nightscore
