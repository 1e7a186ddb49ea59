// Dreem's array of codes, and ScoringHero's [epochs, events].

#include "core/exchange/format.h"
#include "core/exchange/labels.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

Result<Stage> stageInJson(const Json& value, const StageCodes& codes, std::int64_t number) {
    if (value.is_null())
        return Stage::unscored;
    return codes.read(value.is_string() ? value.get<QString>() : QString::fromStdString(value.dump()))
        .map_error(naming(Tr::tr("entry %1").arg(number)));
}

Result<TimeRange> rangeInJson(const Json& entry) {
    ASSIGN_OR_RETURN(const Time start, timeOfSeconds(entry.at("start")));
    ASSIGN_OR_RETURN(const Time end, timeOfSeconds(entry.at("end")));
    return TimeRange{start, end};
}

Result<ScoringDocument> readScoringHero(const Json& json, const StageCodes& codes) {
    ScoringBuilder builder;
    std::int64_t number = 0;
    for (const Json& epoch : json[0]) {
        ASSIGN_OR_RETURN(const TimeRange range, rangeInJson(epoch));
        ASSIGN_OR_RETURN(const Stage stage, stageInJson(epoch.at("stage"), codes, ++number));
        builder.addStage(range.start, range.length(), stage);
    }
    for (const Json& event : json.size() > 1 ? json[1] : Json::array()) {
        ASSIGN_OR_RETURN(const TimeRange range, rangeInJson(event));
        builder.addEvent(eventOfLabel(event.value("event", QString())), range.start, range.length());
    }
    return builder.finish();
}

Result<ScoringDocument> readCodeArray(const Json& json, const StageCodes& codes) {
    RETURN_IF_ERROR(timeOfSeconds(double(json.size()) * toSeconds(codes.step)));
    ScoringBuilder builder;
    for (std::int64_t index = 0; index < std::ssize(json); ++index) {
        ASSIGN_OR_RETURN(const Stage stage, stageInJson(json[index], codes, index + 1));
        builder.addStage(index * codes.step, codes.step, stage);
    }
    return builder.finish();
}

} // namespace

Reading readJsonLists(const ScoringSource& source) {
    constexpr qsizetype maxCharacters = 32 << 20;
    // A title in brackets may lead a file of lines.
    static const QRegularExpression opening(R"(^\s*\[\s*([-\d\["]|null))");
    if (!opening.match(source.text.left(1000)).hasMatch())
        return std::nullopt;
    if (source.text.size() > maxCharacters)
        return fail(Tr::tr("it is larger than the limit of 32 MiB for JSON"));
    return readJson(source.text.toUtf8(), [&](const Json& json) {
        return json.at(0).is_array() ? readScoringHero(json, source.codes)
                                     : readCodeArray(json, source.codes);
    });
}

} // namespace nightscore
