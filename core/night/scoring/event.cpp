#include "core/night/scoring/event.h"

namespace nightscore {
namespace {

using enum EventType;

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
    SubtypeInfo{artefact, Subtype::sweat, "sweat", QT_TRANSLATE_NOOP("Tr", "Sweat artefact")},
    SubtypeInfo{artefact, Subtype::restless, "restless", QT_TRANSLATE_NOOP("Tr", "Restless time")},
    SubtypeInfo{artefact, Subtype::wake, "likely wake", QT_TRANSLATE_NOOP("Tr", "Likely wake")}};

std::vector<TimeRange> widenedRanges(const Events& events, Time margin) {
    std::vector<TimeRange> ranges;
    for (const Event& event : events)
        ranges.push_back({event.onset - margin, event.end() + margin});
    return ranges;
}

} // namespace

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
    const auto lengthOf = [&](const LengthLimit& limit) {
        const auto found = limits.find(limit.key);
        return fromSeconds(found != limits.end() ? found->second : limit.seconds);
    };
    const Time longest = lengthOf(infoOf(type).longest);
    return duration < lengthOf(infoOf(type).shortest) || (longest > Time() && duration > longest);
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
