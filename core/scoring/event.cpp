#include "core/scoring/event.h"

namespace nightscore {
namespace {

using enum EventType;

constexpr std::array typeTable{
    EventTypeInfo{arousal, "arousal", QT_TRANSLATE_NOOP("Tr", "Arousal"), Family::arousals, 3},
    EventTypeInfo{obstructiveApnea, "obstructive apnea", QT_TRANSLATE_NOOP("Tr", "Obstructive apnea"),
                  Family::breathing, 10},
    EventTypeInfo{centralApnea, "central apnea", QT_TRANSLATE_NOOP("Tr", "Central apnea"), Family::breathing,
                  10},
    EventTypeInfo{mixedApnea, "mixed apnea", QT_TRANSLATE_NOOP("Tr", "Mixed apnea"), Family::breathing, 10},
    EventTypeInfo{apnea, "apnea", QT_TRANSLATE_NOOP("Tr", "Apnea"), Family::breathing, 10},
    EventTypeInfo{hypopnea, "hypopnea", QT_TRANSLATE_NOOP("Tr", "Hypopnea"), Family::breathing, 10},
    EventTypeInfo{rera, "rera", QT_TRANSLATE_NOOP("Tr", "RERA"), Family::breathing, 10},
    EventTypeInfo{desaturation, "desaturation", QT_TRANSLATE_NOOP("Tr", "Desaturation"), Family::oxygen},
    EventTypeInfo{legMovement, "leg movement", QT_TRANSLATE_NOOP("Tr", "Limb movement"), Family::limbs, 0.5,
                  10},
    EventTypeInfo{artefact, "artefact", QT_TRANSLATE_NOOP("Tr", "Signal artefact")},
    EventTypeInfo{note, "note", QT_TRANSLATE_NOOP("Tr", "Note")},
    EventTypeInfo{bookmark, "bookmark", QT_TRANSLATE_NOOP("Tr", "Bookmark")},
    EventTypeInfo{lightsOff, "lights off", QT_TRANSLATE_NOOP("Tr", "Lights off")},
    EventTypeInfo{lightsOn, "lights on", QT_TRANSLATE_NOOP("Tr", "Lights on")},
    EventTypeInfo{position, "position", QT_TRANSLATE_NOOP("Tr", "Position")},
    EventTypeInfo{pressure, "pap pressure", QT_TRANSLATE_NOOP("Tr", "PAP pressure")},
    EventTypeInfo{other, "other", QT_TRANSLATE_NOOP("Tr", "Other")}};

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
    return typeTable[std::min(std::size_t(type), typeTable.size() - 1)];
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

bool Event::breaksRule() const {
    const EventTypeInfo& info = infoOf(type);
    return duration < fromSeconds(info.shortestSeconds) ||
           (info.longestSeconds > 0 && duration > fromSeconds(info.longestSeconds));
}

QString Event::title() const {
    if (text.isEmpty() || infoOf(type).family)
        return titleOf(type);
    return type == other || type == note ? text : titleOf(type) + ": " + text;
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

bool TimeSet::overlaps(TimeRange range) const {
    const auto next = std::ranges::upper_bound(ranges_, range.start, {}, &TimeRange::end);
    return next != ranges_.end() && next->start < std::max(range.end, range.start + Time(1));
}

} // namespace nightscore
