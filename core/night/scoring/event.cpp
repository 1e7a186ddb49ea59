#include "core/night/scoring/event.h"

namespace nightscore {
namespace {

using enum EventType;

using enum EventKind;

/// In the order of menus.
constexpr std::array typeTable{
    EventTypeInfo{arousal, "arousal", QT_TRANSLATE_NOOP("Tr", "Arousal"), counted, Family::arousals, 3},
    EventTypeInfo{obstructiveApnea, "obstructive apnea", QT_TRANSLATE_NOOP("Tr", "Obstructive apnea"),
                  counted, Family::breathing, 10, 0, "breathing_shortest"},
    EventTypeInfo{centralApnea, "central apnea", QT_TRANSLATE_NOOP("Tr", "Central apnea"), counted,
                  Family::breathing, 10, 0, "breathing_shortest"},
    EventTypeInfo{mixedApnea, "mixed apnea", QT_TRANSLATE_NOOP("Tr", "Mixed apnea"), counted,
                  Family::breathing, 10, 0, "breathing_shortest"},
    EventTypeInfo{apnea, "apnea", QT_TRANSLATE_NOOP("Tr", "Apnea"), counted, Family::breathing, 10, 0,
                  "breathing_shortest"},
    EventTypeInfo{hypopnea, "hypopnea", QT_TRANSLATE_NOOP("Tr", "Hypopnea"), counted, Family::breathing, 10,
                  0, "breathing_shortest"},
    EventTypeInfo{rera, "rera", QT_TRANSLATE_NOOP("Tr", "RERA"), counted, Family::breathing, 10, 0,
                  "breathing_shortest"},
    EventTypeInfo{desaturation, "desaturation", QT_TRANSLATE_NOOP("Tr", "Desaturation"), counted,
                  Family::oxygen},
    EventTypeInfo{legMovement, "leg movement", QT_TRANSLATE_NOOP("Tr", "Limb movement"), counted,
                  Family::limbs, 0.5, 10, "movement_shortest", "movement_longest"},
    EventTypeInfo{autonomicArousal, "autonomic arousal", QT_TRANSLATE_NOOP("Tr", "Autonomic arousal"),
                  finding},
    EventTypeInfo{cheyneStokes, "cheyne-stokes", QT_TRANSLATE_NOOP("Tr", "Cheyne-Stokes breathing"), finding},
    EventTypeInfo{hypoventilation, "hypoventilation", QT_TRANSLATE_NOOP("Tr", "Hypoventilation"), finding},
    EventTypeInfo{snoring, "snoring", QT_TRANSLATE_NOOP("Tr", "Snoring"), finding},
    EventTypeInfo{bradycardia, "bradycardia", QT_TRANSLATE_NOOP("Tr", "Bradycardia"), finding},
    EventTypeInfo{tachycardia, "tachycardia", QT_TRANSLATE_NOOP("Tr", "Tachycardia"), finding},
    EventTypeInfo{heartPause, "pause", QT_TRANSLATE_NOOP("Tr", "Cardiac pause"), finding},
    EventTypeInfo{atrialFibrillation, "atrial fibrillation", QT_TRANSLATE_NOOP("Tr", "Atrial fibrillation"),
                  finding},
    EventTypeInfo{arrhythmia, "arrhythmia", QT_TRANSLATE_NOOP("Tr", "Other arrhythmia"), finding},
    EventTypeInfo{bruxism, "bruxism", QT_TRANSLATE_NOOP("Tr", "Bruxism"), finding},
    EventTypeInfo{remWithoutAtonia, "rem without atonia", QT_TRANSLATE_NOOP("Tr", "R without atonia"),
                  finding},
    EventTypeInfo{artefact, "artefact", QT_TRANSLATE_NOOP("Tr", "Signal artefact"), mark},
    EventTypeInfo{note, "note", QT_TRANSLATE_NOOP("Tr", "Note"), mark},
    EventTypeInfo{bookmark, "bookmark", QT_TRANSLATE_NOOP("Tr", "Bookmark"), mark},
    EventTypeInfo{lightsOff, "lights off", QT_TRANSLATE_NOOP("Tr", "Lights off"), mark},
    EventTypeInfo{lightsOn, "lights on", QT_TRANSLATE_NOOP("Tr", "Lights on"), mark},
    EventTypeInfo{analysisStart, "analysis start", QT_TRANSLATE_NOOP("Tr", "Analysis start"), mark},
    EventTypeInfo{analysisStop, "analysis stop", QT_TRANSLATE_NOOP("Tr", "Analysis stop"), mark},
    EventTypeInfo{calibration, "calibration", QT_TRANSLATE_NOOP("Tr", "Calibration"), mark},
    EventTypeInfo{position, "position", QT_TRANSLATE_NOOP("Tr", "Position"), mark},
    EventTypeInfo{pressure, "pap pressure", QT_TRANSLATE_NOOP("Tr", "PAP pressure"), mark},
    EventTypeInfo{other, "other", QT_TRANSLATE_NOOP("Tr", "Other"), mark},
    EventTypeInfo{ignored, "ignored", QT_TRANSLATE_NOOP("Tr", "Ignored"), mark},
    EventTypeInfo{spindle, "spindle", QT_TRANSLATE_NOOP("Tr", "Spindle"), overlay},
    EventTypeInfo{kComplex, "k-complex", QT_TRANSLATE_NOOP("Tr", "K-complex"), overlay},
    EventTypeInfo{slowWave, "slow wave", QT_TRANSLATE_NOOP("Tr", "Slow wave"), overlay},
    EventTypeInfo{eyeMovement, "eye movement", QT_TRANSLATE_NOOP("Tr", "Rapid eye movement"), overlay},
    EventTypeInfo{beat, "beat", QT_TRANSLATE_NOOP("Tr", "Heartbeat"), overlay}};

constexpr std::array subtypeTable{
    SubtypeInfo{hypopnea, Subtype::obstructive, "obstructive",
                QT_TRANSLATE_NOOP("Tr", "Obstructive hypopnea")},
    SubtypeInfo{hypopnea, Subtype::central, "central", QT_TRANSLATE_NOOP("Tr", "Central hypopnea")},
    SubtypeInfo{hypopnea, Subtype::mixed, "mixed", QT_TRANSLATE_NOOP("Tr", "Mixed hypopnea")},
    SubtypeInfo{arousal, Subtype::respiratory, "respiratory", QT_TRANSLATE_NOOP("Tr", "Respiratory arousal")},
    SubtypeInfo{arousal, Subtype::limb, "limb", QT_TRANSLATE_NOOP("Tr", "Limb movement arousal")},
    SubtypeInfo{arousal, Subtype::spontaneous, "spontaneous", QT_TRANSLATE_NOOP("Tr", "Spontaneous arousal")},
    SubtypeInfo{legMovement, Subtype::left, "left", QT_TRANSLATE_NOOP("Tr", "Left leg movement")},
    SubtypeInfo{legMovement, Subtype::right, "right", QT_TRANSLATE_NOOP("Tr", "Right leg movement")},
    SubtypeInfo{legMovement, Subtype::both, "both", QT_TRANSLATE_NOOP("Tr", "Movement of both legs")},
    SubtypeInfo{artefact, Subtype::movement, "movement", QT_TRANSLATE_NOOP("Tr", "Movement artefact")},
    SubtypeInfo{artefact, Subtype::electrodePop, "electrode pop", QT_TRANSLATE_NOOP("Tr", "Electrode pop")},
    SubtypeInfo{artefact, Subtype::sweat, "sweat", QT_TRANSLATE_NOOP("Tr", "Sweat artefact")}};

std::vector<TimeRange> widenedRanges(const Events& events, Time margin) {
    std::vector<TimeRange> ranges;
    for (const Event& event : events)
        ranges.push_back({event.onset - margin, event.end() + margin});
    return ranges;
}

} // namespace

std::span<const EventTypeInfo> eventTypes() {
    return typeTable;
}

const EventTypeInfo& infoOf(EventType type) {
    const auto* found = std::ranges::find(typeTable, type, &EventTypeInfo::type);
    return found != typeTable.end() ? *found : infoOf(other);
}

std::vector<SubtypeInfo> subtypesOf(EventType type) {
    std::vector<SubtypeInfo> subtypes;
    std::ranges::copy_if(subtypeTable, std::back_inserter(subtypes),
                         [type](const SubtypeInfo& info) { return info.type == type; });
    return subtypes;
}

const SubtypeInfo* infoOf(EventType type, Subtype subtype) {
    const auto* found = std::ranges::find_if(
        subtypeTable, [=](const SubtypeInfo& info) { return info.type == type && info.subtype == subtype; });
    return found != subtypeTable.end() ? found : nullptr;
}

QString titleOf(EventType type) {
    return Tr::tr(infoOf(type).title);
}

QString titleOf(Family family) {
    const std::array titles{Tr::tr("Arousals"), Tr::tr("Breathing events"), Tr::tr("Desaturations"),
                            Tr::tr("Limb movements")};
    return titles[std::size_t(family)];
}

const char* keyOf(Family family) {
    constexpr std::array keys{"arousals", "breathing", "desaturations", "limb_movements"};
    return keys[std::size_t(family)];
}

bool isApnea(EventType type) {
    return type == obstructiveApnea || type == centralApnea || type == mixedApnea || type == apnea;
}

bool isApneaOrHypopnea(EventType type) {
    return isApnea(type) || type == hypopnea;
}

bool Event::breaksRule(const RuleLimits& limits, bool isByChildRules) const {
    // A mark does not say how long the child's breaths were. Two of them take this long at 40 a minute.
    constexpr Time shortestTwoBreaths = std::chrono::seconds(3);
    if (isByChildRules && infoOf(type).family == Family::breathing)
        return duration < shortestTwoBreaths;
    const auto limitOf = [&](const char* key, double usualSeconds) {
        const auto found = limits.find(key);
        return fromSeconds(found != limits.end() ? found->second : usualSeconds);
    };
    const EventTypeInfo& info = infoOf(type);
    const Time longest = limitOf(info.longestKey, info.longestSeconds);
    return duration < limitOf(info.shortestKey, info.shortestSeconds) ||
           (longest > Time() && duration > longest);
}

QString Event::title() const {
    const SubtypeInfo* subtype = infoOf(type, details.subtype);
    QString name = subtype != nullptr ? Tr::tr(subtype->title) : titleOf(type);
    if (text.isEmpty() || !isMark())
        return name;
    return type == other || type == ignored || type == note ? text : name + ": " + text;
}

void sortByOnset(Events& events) {
    std::ranges::stable_sort(events, {}, &Event::onset);
}

TimeSet::TimeSet(const Events& events, Time margin) : TimeSet(widenedRanges(events, margin)) {}

TimeSet::TimeSet(std::vector<TimeRange> ranges) {
    std::ranges::sort(ranges, {}, &TimeRange::start);
    for (const TimeRange& range : ranges) {
        if (ranges_.empty() || ranges_.back().end < range.start)
            ranges_.push_back(range);
        ranges_.back().end = std::max(ranges_.back().end, range.end);
    }
}

TimeSet TimeSet::complement() const {
    std::vector<TimeRange> rest{{{}, maxSpan}};
    for (const TimeRange& range : ranges_) {
        rest.back().end = range.start;
        rest.push_back({range.end, maxSpan});
    }
    std::erase_if(rest, [](const TimeRange& range) { return range.length() <= Time(); });
    return TimeSet(std::move(rest));
}

bool TimeSet::overlaps(TimeRange range) const {
    const auto next = std::ranges::upper_bound(ranges_, range.start, {}, &TimeRange::end);
    return next != ranges_.end() && next->start < std::max(range.end, range.start + Time(1));
}

} // namespace nightscore
