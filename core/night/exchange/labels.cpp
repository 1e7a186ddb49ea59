#include "core/night/exchange/labels.h"

#include "core/night/exchange/vocabulary.h"
#include "core/night/scoring/pap_setting.h"

namespace nightscore {
namespace {

constexpr const char* movementOrSeries = "leg movement or series";

const Vocabulary& stageWords() {
    static const Vocabulary words("stage-words.tsv");
    return words;
}

const Vocabulary& eventLabels() {
    static const Vocabulary labels("event-labels.tsv");
    return labels;
}

const Result<std::vector<TableRow>>& writtenLabels() {
    static const auto rows = shippedTable("written-labels.tsv");
    return rows;
}

std::optional<Stage> stageNamed(const QString& name) {
    for (const Stage stage : scoredStages)
        if (name.compare(nameOf(stage), Qt::CaseInsensitive) == 0)
            return stage;
    return name == "?" ? std::optional(Stage::unscored) : std::nullopt;
}

QString ownTitle(EventType type, Subtype subtype) {
    const SubtypeInfo* info = infoOf(type, subtype);
    return info != nullptr ? info->title : infoOf(type).title;
}

/// By the keys and titles that our own files use.
std::optional<LabelMeaning> ownMeaningOf(const QString& label) {
    static const auto meanings = [] {
        std::map<QString, LabelMeaning> all;
        for (const EventTypeInfo& info : eventTypes()) {
            all[columnKey(info.key)] = all[columnKey(info.title)] = {.type = info.type};
            for (const SubtypeInfo& kind : subtypesOf(info.type))
                all[columnKey(kind.title)] = {.type = info.type, .subtype = kind.subtype};
        }
        return all;
    }();
    const auto found = meanings.find(columnKey(label));
    return found == meanings.end() || label.endsWith('?') ? std::nullopt : std::optional(found->second);
}

Event bareEventOf(const LabelMeaning& meaning, const QString& text = {}) {
    return {.type = meaning.type, .text = text, .details = {.subtype = meaning.subtype}};
}

QString plainLabelOf(const Event& event) {
    QString title = ownTitle(event.type, event.details.subtype);
    if (!event.isMark() || event.text.isEmpty())
        return title;
    const bool standsAlone = event.type == EventType::other && !stageAmongEvents(event.text) &&
                             !looksLikeStage(event.text) &&
                             eventOfLabel(event.text) == Event{.type = event.type, .text = event.text};
    return standsAlone ? event.text : title + ": " + event.text;
}

} // namespace

const std::vector<LabelMeaning>& LabelMeaning::choices() {
    static const auto meanings = [] {
        std::vector<LabelMeaning> all{{.type = EventType::ignored}};
        for (const EventTypeInfo& info : eventTypes()) {
            if (info.type != EventType::other && info.type != EventType::ignored)
                all.push_back({.type = info.type});
            for (const SubtypeInfo& kind : subtypesOf(info.type))
                all.push_back({.type = info.type, .subtype = kind.subtype});
        }
        for (const char* side : {"supine", "left", "right", "prone", "upright"})
            all.push_back({.type = EventType::position, .position = side});
        for (const Stage scored : scoredStages)
            all.push_back({.stage = scored});
        all.push_back({.stage = Stage::unscored});
        return all;
    }();
    return meanings;
}

std::optional<LabelMeaning> LabelMeaning::fromKey(const QString& key) {
    static const auto byKey = [] {
        std::map<QString, LabelMeaning> all{{"ignored", {.type = EventType::ignored}}};
        for (const LabelMeaning& meaning : choices())
            if (!meaning.stage)
                all[columnKey(meaning.key())] = meaning;
        return all;
    }();
    if (const auto found = byKey.find(columnKey(key)); found != byKey.end())
        return found->second;
    if (const auto named = stageAmongEvents(key))
        return LabelMeaning{.stage = named};
    return {};
}

QString LabelMeaning::key() const {
    if (stage)
        return nameOf(*stage);
    if (type == EventType::ignored)
        return "ignore";
    const QString detail = position + subtypeKeyOf(bareEventOf(*this));
    return QString(infoOf(type).key) + (detail.isEmpty() ? QString() : '/' + detail);
}

QString LabelMeaning::title() const {
    return stage ? nameOf(*stage) : bareEventOf(*this, position).title();
}

Event LabelMeaning::eventFor(const QString& label) const {
    using enum EventType;
    if (type == pressure) {
        const std::optional<PapSetting> setting = PapSetting::inLabel(label);
        return bareEventOf(*this, setting ? setting->text() : QString());
    }
    const bool keepsLabel = type == other || type == ignored || type == note || type == calibration;
    return bareEventOf(*this, keepsLabel ? label.trimmed() : this->position);
}

Result<> checkVocabularies() {
    RETURN_IF_ERROR(stageWords().status());
    RETURN_IF_ERROR(writtenLabels());
    return eventLabels().status();
}

std::optional<Stage> stageAmongEvents(const QString& label) {
    return stageNamed(stageWords().meaningOf(label));
}

std::optional<Stage> stageOfLabel(const QString& label) {
    return stageNamed(stageWords().meaningOf(label).remove(" as a stage"));
}

bool isCoarseStage(const QString& label) {
    return stageWords().meaningOf(label) == "coarse";
}

bool looksLikeStage(const QString& label) {
    return isCoarseStage(label) || stageWords().meaningOf(label) == "stage-like";
}

bool namesMovementOrSeries(const QString& label) {
    return eventLabels().meaningOf(label) == movementOrSeries;
}

bool namesMarker(const QString& label) {
    return eventLabels().meaningOf(label) == "marker";
}

std::optional<EpisodeWord> episodeWordOf(const QString& label) {
    static const QRegularExpression edgeFirst("^(?<edge>start|begin(?:ning)?|end|stop)(?:of)?(?<what>.+)$");
    static const QRegularExpression edgeLast(
        "^(?<what>.+?)(?<edge>starts?|beginn?|onset|ende?|stopp?|offset)$");
    const QString key = columnKey(label);
    const auto match = key.contains(edgeLast) ? edgeLast.match(key) : edgeFirst.match(key);
    const Event event = match.hasMatch() ? eventOfLabel(match.captured("what")) : Event();
    if (event.isMark() && event.type != EventType::artefact)
        return {};
    const QString edge = match.captured("edge");
    return EpisodeWord{.event = event,
                       .isEnd = edge.startsWith("end") || edge.startsWith("stop") || edge == "offset"};
}

std::optional<QString> positionOfLabel(const QString& label) {
    const QString meaning = eventLabels().meaningOf(label);
    return meaning.startsWith("position/") ? std::optional(meaning.section('/', 1)) : std::nullopt;
}

Event eventOfLabel(const QString& label) {
    if (const qsizetype colon = label.indexOf(": "); colon > 0) {
        const auto own = ownMeaningOf(label.first(colon));
        if (own && infoOf(own->type).kind == EventKind::mark)
            return bareEventOf(*own, label.sliced(colon + 2));
    }
    if (const auto own = ownMeaningOf(label))
        return bareEventOf(*own);
    const QString meaning = eventLabels().meaningOf(label);
    if (meaning == movementOrSeries)
        return {.type = EventType::legMovement};
    return LabelMeaning::fromKey(meaning).value_or(LabelMeaning()).eventFor(label);
}

QString labelOf(const Event& event, LabelStyle style) {
    const bool isPosition = event.type == EventType::position;
    const LabelMeaning meaning{.type = event.type,
                               .subtype = event.details.subtype,
                               .position = isPosition ? event.text : QString()};
    const bool hasWords = event.isMark() && !isPosition && !event.text.isEmpty();
    if (!hasWords && writtenLabels()) {
        const QString key = meaning.key();
        for (const TableRow& row : *writtenLabels())
            if (row.cell(0) == key)
                return row.cell(int(style));
    }
    const QString label = plainLabelOf(event);
    return style == LabelStyle::nsrr ? label + '|' + label : label;
}

QString subtypeKeyOf(const Event& event) {
    const SubtypeInfo* info = infoOf(event.type, event.details.subtype);
    return info != nullptr ? info->key : "";
}

Subtype subtypeNamed(EventType type, const QString& key) {
    for (const SubtypeInfo& info : subtypesOf(type))
        if (key.compare(info.key, Qt::CaseInsensitive) == 0)
            return info.subtype;
    return Subtype::none;
}

} // namespace nightscore
