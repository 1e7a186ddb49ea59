#include "core/night/scoring/overlaps.h"

namespace nightscore {
namespace {

bool coincide(const TimeRange& a, const TimeRange& b) {
    return a.overlaps(b) || a.start == b.start;
}

bool areOppositeLegs(const Event& a, const Event& b) {
    return a.type == EventType::legMovement &&
           (a.channel != b.channel || a.details.subtype != b.details.subtype);
}

/// The greatest of a group stands for it. The order in which they were marked decides nothing.
auto precedenceOf(const Event& event) {
    const bool isTypedApnea = isApnea(event.type) && event.type != EventType::apnea;
    const bool hasSubtype = event.details.subtype != Subtype::none;
    return std::tuple(isTypedApnea, isApnea(event.type), isApneaOrHypopnea(event.type), hasSubtype,
                      event.duration, -event.onset, QLatin1String(infoOf(event.type).key));
}

struct OverlapGroup {
    TimeRange range;
    Events members;
};

/// An event with no family is a group by itself.
std::vector<OverlapGroup> overlapGroupsOf(const Events& events) {
    Events confirmed = eventsWhere(events, std::mem_fn(&Event::isConfirmed));
    sortByOnset(confirmed);
    std::vector<OverlapGroup> groups;
    std::map<Family, std::size_t> latest;
    for (const Event& event : confirmed) {
        const auto family = infoOf(event.type).family;
        if (family && latest.contains(*family) && coincide(groups[latest[*family]].range, event.range())) {
            OverlapGroup& group = groups[latest[*family]];
            group.range.end = std::max(group.range.end, event.end());
            group.members.push_back(event);
            continue;
        }
        if (family)
            latest[*family] = groups.size();
        groups.push_back({event.range(), {event}});
    }
    return groups;
}

} // namespace

Events countedOnce(const Events& events) {
    Events counted;
    for (const auto& [range, members] : overlapGroupsOf(events)) {
        Event& standing = counted.emplace_back(std::ranges::max(members, {}, precedenceOf));
        standing.onset = range.start;
        standing.duration = range.length();
    }
    return counted;
}

std::set<EventId> overlappingEvents(const Events& events) {
    std::set<EventId> ids;
    for (const auto& [range, members] : overlapGroupsOf(events))
        if (members.size() > 2 || (members.size() == 2 && !areOppositeLegs(members[0], members[1])))
            for (const Event& member : members)
                ids.insert(member.id);
    return ids;
}

std::optional<Event> eventMarkedAgain(const Events& events, const Event& drawn) {
    const auto family = infoOf(drawn.type).family;
    const auto found = std::ranges::find_if(events, [&](const Event& event) {
        return family && infoOf(event.type).family == family && event.isConfirmedOrProposed() &&
               coincide(event.range(), drawn.range()) && !areOppositeLegs(event, drawn);
    });
    return found != events.end() ? std::optional(*found) : std::nullopt;
}

} // namespace nightscore
