// Dreem's array of codes, ScoringHero's [epochs, events], and YASA's hypnogram.

#include "core/base/common/clock_reader.h"
#include "core/night/exchange/format.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

Result<> addJsonStage(const Json& value, TimeRange range, std::int64_t number, const StageCodes& codes,
                      ScoringBuilder& builder) {
    QString label;
    if (!value.is_null())
        label = value.is_string() ? value.get<QString>() : QString::fromStdString(value.dump());
    return builder.addStage({.label = label, .range = range}, codes)
        .map_error(atPart(Tr::tr("entry %1").arg(number)));
}

Result<TimeRange> rangeInJson(const Json& entry) {
    ASSIGN_OR_RETURN(const Time start, timeOfSeconds(entry.at("start")));
    ASSIGN_OR_RETURN(const Time end, timeOfSeconds(entry.at("end")));
    return TimeRange{start, end};
}

Result<ScoringDocument> readScoringHero(const Json& json, const ScoringSource& source) {
    ScoringBuilder builder(source.labels);
    std::int64_t number = 0;
    for (const Json& epoch : json[0]) {
        ASSIGN_OR_RETURN(const TimeRange range, rangeInJson(epoch));
        RETURN_IF_ERROR(addJsonStage(epoch.at("stage"), range, ++number, source.codes(), builder));
        if (const Json clean = epoch.value("clean", Json()); clean == 0 || clean == false)
            builder.addEvent({.label = "artefact", .range = range});
    }
    for (const Json& event : json.size() > 1 ? json[1] : Json::array()) {
        ASSIGN_OR_RETURN(const TimeRange range, rangeInJson(event));
        builder.addEvent({.label = event.value("event", QString()), .range = range});
    }
    return builder.finish();
}

Result<ScoringDocument> readValueArray(const Json& values, const StageCodes& codes, LabelReader& labels) {
    RETURN_IF_ERROR(timeOfSeconds(double(values.size()) * toSeconds(codes.step)));
    ScoringBuilder builder(labels);
    Time onset{};
    for (std::int64_t number = 0; const Json& value : values) {
        RETURN_IF_ERROR(addJsonStage(value, {onset, onset + codes.step}, ++number, codes, builder));
        onset += codes.step;
    }
    builder.warnOfShorterStep();
    return builder.finish();
}

/// From a frequency of pandas, such as 30s or 1min.
Result<Time> stepOfFrequency(const QString& frequency) {
    static const QRegularExpression form(R"(^(\d{0,4}(?:\.\d+)?) ?(s|S|sec|min|T)$)");
    const auto match = form.match(frequency);
    const double count = match.captured(1).isEmpty() ? 1 : match.captured(1).toDouble();
    const double seconds = match.captured(2).startsWith('s', Qt::CaseInsensitive) ? count : count * 60;
    if (!match.hasMatch() || seconds < 1)
        return fail(Tr::tr("'%1' is no number of seconds").arg(frequency.left(60)));
    return timeOfSeconds(seconds);
}

Result<ScoringDocument> readYasaJson(const Json& json, const ScoringSource& source) {
    if (!json.contains("values") || !json["values"].is_array())
        return fail(Tr::tr("its JSON holds no list of stages, as that of YASA, Dreem or ScoringHero does. If "
                           "it is a BIDS sidecar, import the .tsv file beside it"));
    StageCodes codes = source.codes();
    if (json.contains("freq")) {
        ASSIGN_OR_RETURN(codes.step, stepOfFrequency(json["freq"].get<QString>()));
    }
    ASSIGN_OR_RETURN(ScoringDocument document, readValueArray(json["values"], codes, source.labels));
    if (const Json start = json.value("start", Json()); start.is_string()) {
        ClockReader clock;
        RETURN_IF_ERROR(clock.read(start.get<QString>()));
        document.start = clock.origin();
    }
    // Only YASA's own staging gives probabilities.
    if (json.contains("proba") && !json["proba"].is_null())
        document.provenance = {.program = "YASA", .unreviewed = stagedEpochsOf(document.stages)};
    return document;
}

} // namespace

Result<> checkJsonSize(const QByteArray& bytes) {
    constexpr qsizetype maxBytes = 32 << 20;
    constexpr qsizetype maxContainers = 60'000;
    constexpr qsizetype maxValues = 2'000'000;
    if (bytes.size() > maxBytes)
        return fail(Tr::tr("it is larger than the limit of 32 MiB for JSON"));
    if (bytes.count('{') > maxContainers || bytes.count(',') > maxValues)
        return fail(Tr::tr("its JSON has more than the limit of %1 objects or %2 values")
                        .arg(maxContainers)
                        .arg(maxValues));
    return {};
}

Reading readJsonLists(const ScoringSource& source) {
    // A title in brackets may lead a file of lines.
    static const QRegularExpression opening(R"(^\s*(\{|\[\s*([-\d\["{]|null)))");
    if (!opening.match(source.text.left(1000)).hasMatch())
        return std::nullopt;
    const QByteArray bytes = source.text.toUtf8();
    RETURN_IF_ERROR(checkJsonSize(bytes));
    return readJson(bytes, [&](const Json& json) {
        if (json.is_object() || json.at(0).is_object())
            return readYasaJson(json, source);
        return json[0].is_array() ? readScoringHero(json, source)
                                  : readValueArray(json, source.codes(), source.labels);
    });
}

} // namespace nightscore
