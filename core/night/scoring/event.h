#pragma once

#include "core/base/common/json.h"
#include "core/base/common/time.h"
#include "core/night/scoring/event_type.h"

namespace nightscore {

inline constexpr std::size_t maxEvents = 1'000'000;

/// `subtypesOf` says which go with which type. The numbers of this and the next are stored in case databases.
enum class Subtype : std::uint8_t {
    none,
    obstructive,
    central,
    mixed,
    respiratory,
    limb,
    spontaneous,
    left,
    right,
    both,
    movement,
    electrodePop,
    sweat,
    restless,
    wake
};

enum class EventState : std::uint8_t { confirmed, proposed, nearMiss, rejected };

struct SubtypeInfo {
    EventType type;
    Subtype subtype;
    /// In our own files, beside the type's key.
    const char* key;
    /// In place of the type's title.
    const char* title;
};

std::vector<SubtypeInfo> subtypesOf(EventType type);
/// Null where the subtype is none, or does not go with the type.
const SubtypeInfo* infoOf(EventType type, Subtype subtype);

QString titleOf(EventType type);
QString titleOf(Family family);
/// In JSON.
const char* keyOf(Family family);
bool isApnea(EventType type);
bool isApneaOrHypopnea(EventType type);

/// The limits of the event rules, by their keys. One that is missing has its default.
using RuleLimits = std::map<std::string, double>;

using EventId = std::int64_t;

/// A person's correction of what the rules link to an event. `noLink` says that nothing belongs to it.
struct LinkChoice {
    static constexpr EventId noLink = 0;

    std::optional<EventId> desaturation;
    std::optional<EventId> arousal;

    bool operator==(const LinkChoice&) const = default;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(LinkChoice, desaturation, arousal)
};

/// How an event came to be confirmed or rejected. The numbers are stored in case databases.
enum class Settled : std::uint8_t {
    /// One by one, here or in another system.
    byPerson,
    /// A person drew it among the night's candidates.
    byDrawing,
    /// With many others, unseen.
    inBulk,
    /// It is read from the signal, and needs no decision.
    byMeasuring
};

/// What only some events have.
struct EventDetails {
    Subtype subtype = Subtype::none;
    /// Of a proposal, from 0 to 1: the detector's own, before any decision.
    std::optional<double> confidence;
    /// Of a desaturation: by how many points SpO2 fell, and to what.
    std::optional<double> depthPercent;
    std::optional<double> nadirPercent;
    LinkChoice links;
    /// Of a candidate: the measures by which a decision on it carries over to others.
    std::vector<float> traits;
    /// Of a candidate that is too shallow or too short for its rule. Only a person can make it an event.
    bool isShortOfRule = false;
    Settled settled = Settled::byPerson;

    bool operator==(const EventDetails&) const = default;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(EventDetails, subtype, confidence, depthPercent, nadirPercent,
                                                links, traits, isShortOfRule, settled)
};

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
    EventDetails details;

    Time end() const { return onset + duration; }
    TimeRange range() const { return {onset, end()}; }
    bool isMark() const { return infoOf(type).kind == EventKind::mark; }
    bool isConfirmed() const { return state == EventState::confirmed; }
    /// Whether a person has ruled its time out, on its channel or on all.
    bool isMarkedArtefact() const { return type == EventType::artefact && isConfirmed(); }
    bool isMeasured() const { return details.settled == Settled::byMeasuring; }
    /// Whether it marks time of a home test in which the patient was restless or awake.
    bool isUnrest() const { return details.subtype == Subtype::restless || details.subtype == Subtype::wake; }
    /// Neither rejected nor a near miss.
    bool isConfirmedOrProposed() const { return isConfirmed() || state == EventState::proposed; }
    /// Whether it is shorter or longer than its rule allows. It counts all the same.
    bool breaksRule(const RuleLimits& limits = {}, bool isByChildRules = false) const;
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
    /// The rest of the longest recording.
    TimeSet complement() const;
    /// In order, with those that touch merged.
    const std::vector<TimeRange>& ranges() const { return ranges_; }

private:
    std::vector<TimeRange> ranges_;
};

} // namespace nightscore
