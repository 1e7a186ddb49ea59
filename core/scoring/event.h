#pragma once

#include "core/base/json.h"
#include "core/base/time.h"

namespace nightscore {

inline constexpr std::size_t maxEvents = 1'000'000;

/// The numbers of these three enumerations are stored in case databases: add at the end only.
enum class EventType : std::uint8_t {
    arousal,
    obstructiveApnea,
    centralApnea,
    mixedApnea,
    apnea,
    hypopnea,
    rera,
    desaturation,
    legMovement,
    /// On a channel, it also marks that channel as invalid.
    artefact,
    note,
    bookmark,
    lightsOff,
    lightsOn,
    /// The text names the body position, which holds until the next.
    position,
    /// The text is the PAP pressure in cmH2O, which holds until the next.
    pressure,
    /// The text is a label from another system that has no type here.
    other
};

enum class EventState : std::uint8_t { confirmed, proposed, nearMiss, rejected };

/// Events that are scored, and reported, together.
enum class Family : std::uint8_t { arousals, breathing, oxygen, limbs };

inline constexpr std::array families{Family::arousals, Family::breathing, Family::oxygen, Family::limbs};

struct EventTypeInfo {
    EventType type;
    /// In our own files.
    const char* key;
    /// In EDF+ and XML files, and translated on screen.
    const char* title;
    std::optional<Family> family;
    /// By the AASM rules; zero where there is none.
    double shortestSeconds = 0;
    double longestSeconds = 0;
};

std::span<const EventTypeInfo> eventTypes();
const EventTypeInfo& infoOf(EventType type);
QString titleOf(EventType type);
QString titleOf(Family family);
/// In JSON.
const char* keyOf(Family family);
bool isApnea(EventType type);
bool isApneaOrHypopnea(EventType type);

using EventId = std::int64_t;

struct Event {
    EventType type = EventType::note;
    Time onset{};
    Time duration{};
    QString channel;
    /// A note's words, or why the event was proposed.
    QString text;
    EventState state = EventState::confirmed;
    /// Unique within a scoring.
    EventId id = 0;

    Time end() const { return onset + duration; }
    TimeRange range() const { return {onset, end()}; }
    /// Whether it is shorter or longer than its rule allows. It counts all the same.
    bool breaksRule() const;
    /// For lists and labels.
    QString title() const;
    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

void sortByOnset(Events& events);

template <class Predicate>
Events eventsWhere(const Events& events, const Predicate& wanted) {
    Events chosen;
    std::ranges::copy_if(events, std::back_inserter(chosen), wanted);
    return chosen;
}

/// Answers whether any of many stretches touches a given one, in logarithmic time.
class TimeSet {
public:
    explicit TimeSet(const Events& events, Time margin = {});
    explicit TimeSet(std::vector<TimeRange> ranges);

    bool overlaps(TimeRange range) const;
    /// In order, with those that touch merged.
    const std::vector<TimeRange>& ranges() const { return ranges_; }

private:
    std::vector<TimeRange> ranges_;
};

} // namespace nightscore
