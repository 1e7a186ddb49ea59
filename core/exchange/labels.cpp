#include "core/exchange/labels.h"

#include "core/base/table.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

/// Tries whole-word patterns in order, on a label as `columnKey` gives it.
template <class Value>
class Vocabulary {
public:
    Vocabulary(std::initializer_list<std::pair<Value, const char*>> entries) {
        for (const auto& [value, pattern] : entries)
            entries_.emplace_back(value,
                                  QRegularExpression(QRegularExpression::anchoredPattern(QString(pattern))));
    }

    std::optional<Value> find(const QString& key) const {
        for (const auto& [value, pattern] : entries_)
            if (pattern.match(key).hasMatch())
                return value;
        return {};
    }

private:
    std::vector<std::pair<Value, QRegularExpression>> entries_;
};

std::optional<EventType> typeOfKey(const QString& key) {
    using enum EventType;
    static const Vocabulary<EventType> types{
        {rera, "rera|respiratoryeffortrelatedarousal|arousalrera"},
        {hypopnea, "(obstructive|central|mixed|h)?hypopno?(ea|ee|e)(obstructive|central|mixed)?|h("
                   "obstructive|centrale?)"},
        {obstructiveApnea, "(obstructive|obstruktive)apno?(ea|e)|a(pn(o?ea|ee))?obstru[ck]tive?|obstapnea"},
        {centralApnea, "(central|zentrale)apno?(ea|e)|a(pn(o?ea|ee))?(central|zentral)e?"},
        {mixedApnea, "(mixed|gemischte)apno?(ea|e)|a(pn(o?ea|ee))?(mixed|mixte|gemischt)"},
        {apnea, "apn(o?ea|ee|oe)"},
        {desaturation, "(s[pa]o2|relative|oxygen)?(desat|desaturation|entsattigung)"},
        {arousal, "(eeg|asda|spontaneous|respiratory|micro|plm)?arousal.{0,40}|microeveil"},
        {legMovement, "(left|right)?(limb|leg)movement(left|right)?|lm|mj|plm(left|right)|"
                      "periodiclegmovement(left|right)?"},
        {artefact, "(s[pa]o2|signal|respiratory|eeg)?art[ei]fa[ck]t"},
        {lightsOff, "lights?(off|out)|lichtaus|lumieres?eteintes?"},
        {lightsOn, "lights?on|lichtan|lumieres?allumees?"}};
    for (const EventTypeInfo& info : eventTypes())
        if (key == QString(info.key).remove(' ') || key == QString(info.title).remove(' ').toLower())
            return info.type;
    return types.find(key);
}

} // namespace

std::optional<Stage> stageAmongEvents(const QString& label) {
    static const Vocabulary<Stage> words{{Stage::wake, "w|wk|wake|awake|wakefulness|wach|eveil|veille|s0"},
                                         {Stage::n1, "(n|s|nrem|nonrem)1"},
                                         {Stage::n2, "(n|s|nrem|nonrem)2"},
                                         {Stage::n3, "(n|s|nrem|nonrem)[34]|sws"},
                                         {Stage::rem, "r|rem"},
                                         {Stage::unscored, "unscored|notscored|movementtime|mt"}};
    static const QRegularExpression affixes("^(sleepstage|sleep|stage|stadium|stade)|sleep$");
    const QString whole = columnKey(label);
    const QString key = QString(whole).remove(affixes);
    if (key.isEmpty() && label.trimmed().endsWith('?'))
        return Stage::unscored;
    // After the word stage, a digit is that of Rechtschaffen and Kales.
    return words.find(key != whole && key.size() == 1 && key[0].isDigit() ? 's' + key : key);
}

std::optional<Stage> stageOfLabel(const QString& label) {
    static const Vocabulary<Stage> unscored{
        {Stage::unscored, "a|art|art[ei]fa[ck]t|m|mvt|movement|bewegung|u|uns|unknown|l|na|nan|none|null"}};
    const auto stage = stageAmongEvents(label);
    return stage ? stage : unscored.find(columnKey(label));
}

std::optional<QString> positionOfLabel(const QString& label) {
    static const Vocabulary<QString> positions{{"supine", "(position)?(supine|back|dos|rucken(lage)?)"},
                                               {"left", "(position)?(left(side)?|gauche|links)"},
                                               {"right", "(position)?(right(side)?|droite|rechts)"},
                                               {"prone", "(position)?(prone|ventre|bauch(lage)?)"},
                                               {"upright", "(position)?(upright|up|debout|aufrecht)"}};
    return positions.find(columnKey(label));
}

Event eventOfLabel(const QString& label) {
    if (const qsizetype colon = label.indexOf(": "); colon > 0)
        for (const EventTypeInfo& info : eventTypes())
            if (!info.family && label.first(colon) == info.title)
                return {.type = info.type, .text = label.sliced(colon + 2)};
    if (const auto position = positionOfLabel(label))
        return {.type = EventType::position, .text = *position};
    if (const auto type = typeOfKey(columnKey(label)))
        return {.type = *type};
    return {.type = EventType::other, .text = label.trimmed()};
}

QString labelOf(const Event& event) {
    const EventTypeInfo& info = infoOf(event.type);
    if (info.family || event.text.isEmpty())
        return info.title;
    const bool standsAlone = event.type == EventType::other && !stageAmongEvents(event.text) &&
                             eventOfLabel(event.text) == Event{.type = event.type, .text = event.text};
    return standsAlone ? event.text : QString(info.title) + ": " + event.text;
}

} // namespace nightscore
