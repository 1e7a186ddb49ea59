#include "core/night/scoring/decisions.h"

namespace nightscore {
namespace {

void decideEffects(Edit& edit, const Scoring& scoring, const Links& links, const Event& cause) {
    for (const auto& id : {links.desaturationOf(cause.id), links.arousalOf(cause.id)}) {
        const auto found = id ? scoring.events.find(*id) : scoring.events.end();
        if (found == scoring.events.end() || !awaitsDecision(found->second))
            continue;
        if (cause.state == EventState::rejected && links.causeOf(found->first) != cause.id)
            continue;
        Event effect = found->second;
        effect.state = cause.state;
        effect.details.settled =
            cause.details.settled == Settled::inBulk ? Settled::inBulk : Settled::byPerson;
        edit.setEvent(scoring, effect);
    }
}

std::optional<EventId>& choiceIn(Event& cause, LinkKind effect) {
    return effect == LinkKind::desaturation ? cause.details.links.desaturation : cause.details.links.arousal;
}

} // namespace

bool awaitsDecision(const Event& event) {
    return event.state == EventState::proposed || event.state == EventState::nearMiss;
}

std::int64_t countAcceptedInBulk(const Events& events, Family family) {
    return std::ranges::count_if(events, [family](const Event& event) {
        return infoOf(event.type).family == family && event.isConfirmed() &&
               event.details.settled == Settled::inBulk;
    });
}

Edit decisionEdit(const Scoring& scoring, const Links& links, const Event& decided) {
    Edit edit{Edit::Action::changeEvent};
    edit.setEvent(scoring, decided);
    decideEffects(edit, scoring, links, decided);
    return edit;
}

Edit bulkDecisionEdit(const Scoring& scoring, const Links& links, const std::set<EventId>& ids,
                      EventState state) {
    Edit edit{Edit::Action::decideInBulk};
    for (const EventId id : ids) {
        const auto found = scoring.events.find(id);
        if (found == scoring.events.end() ||
            (found->second.isConfirmed() && found->second.details.settled != Settled::inBulk))
            continue;
        Event event = found->second;
        event.state = state;
        if (!event.isMeasured())
            event.details.settled = Settled::inBulk;
        edit.setEvent(scoring, event);
        decideEffects(edit, scoring, links, event);
    }
    return edit;
}

void reviveEffects(Edit& edit, const Scoring& scoring, const std::set<EventId>& accepted,
                   const LinkDelays& delays) {
    const auto isRejected = [&](EventId id) { return scoring.events.at(id).state == EventState::rejected; };
    if (std::ranges::none_of(accepted, isRejected))
        return;
    Events events = scoring.eventsByOnset();
    for (Event& event : events)
        if (event.state == EventState::rejected)
            event.state = EventState::proposed;
    const Links links(events, delays);
    for (const EventId cause : accepted)
        for (const auto& id : {links.desaturationOf(cause), links.arousalOf(cause)})
            if (id && isRejected(cause) && isRejected(*id) && !scoring.events.at(*id).isMeasured() &&
                !accepted.contains(*id)) {
                Event effect = scoring.events.at(*id);
                effect.state = EventState::proposed;
                edit.setEvent(scoring, effect);
            }
}

std::vector<EventType> typesAkinTo(EventType type) {
    using enum EventType;
    if (infoOf(type).family == Family::breathing)
        return {obstructiveApnea, centralApnea, mixedApnea, hypopnea, rera};
    const std::array<std::vector<EventType>, 3> groups{
        {{bradycardia, tachycardia, heartPause, atrialFibrillation, arrhythmia},
         {cheyneStokes, hypoventilation},
         {note, bookmark}}};
    for (const auto& group : groups)
        if (std::ranges::find(group, type) != group.end())
            return group;
    return {type};
}

EventType nextTypeAfter(EventType type) {
    const std::vector<EventType> akin = typesAkinTo(type);
    const auto found = std::ranges::find(akin, type);
    return found == akin.end() || std::next(found) == akin.end() ? akin.front() : *std::next(found);
}

Subtype nextSubtypeOf(const Event& event) {
    const std::vector<SubtypeInfo> subtypes = subtypesOf(event.type);
    const auto found = std::ranges::find(subtypes, event.details.subtype, &SubtypeInfo::subtype);
    const auto next = found == subtypes.end() ? subtypes.begin() : std::next(found);
    return next == subtypes.end() ? Subtype::none : next->subtype;
}

Event retyped(Event event, EventType type) {
    if (event.type == type)
        return event;
    if (infoOf(event.type).family != infoOf(type).family)
        event.details = {};
    event.details.subtype = Subtype::none;
    event.type = type;
    return event;
}

bool canHave(const Event& cause, LinkKind effect) {
    if (effect == LinkKind::desaturation)
        return isApneaOrHypopnea(cause.type);
    const auto family = infoOf(cause.type).family;
    return family == Family::breathing || family == Family::limbs;
}

std::optional<EventId> linkedTo(const Links& links, EventId cause, LinkKind effect) {
    return effect == LinkKind::desaturation ? links.desaturationOf(cause) : links.arousalOf(cause);
}

Events linkCandidates(const Events& events, const Event& cause, LinkKind effect) {
    using namespace std::chrono_literals;
    if (!canHave(cause, effect))
        return {};
    const bool isOxygen = effect == LinkKind::desaturation;
    const EventType type = isOxygen ? EventType::desaturation : EventType::arousal;
    const TimeRange near{cause.onset - 5s, cause.end() + (isOxygen ? 90s : 30s)};
    return eventsWhere(events, [&](const Event& event) {
        return event.type == type && event.isConfirmedOrProposed() && event.range().overlaps(near);
    });
}

Edit linkEdit(const Scoring& scoring, Event cause, LinkKind effect, std::optional<EventId> choice) {
    Edit edit{Edit::Action::changeEvent};
    for (Event other : scoring.eventsByOnset()) {
        if (other.id == cause.id || !choice || choice == LinkChoice::noLink ||
            choiceIn(other, effect) != choice)
            continue;
        choiceIn(other, effect).reset();
        edit.setEvent(scoring, other);
    }
    choiceIn(cause, effect) = choice;
    edit.setEvent(scoring, cause);
    return edit;
}

bool EventFilter::passesInAnyState(const Event& event) const {
    const bool hasType = types.empty() ? event.type != EventType::ignored : types.contains(event.type);
    if (!hasType || (!confidenceFrom && !confidenceBelow))
        return hasType;
    const auto confidence = event.details.confidence;
    return confidence && (!confidenceFrom || *confidence >= *confidenceFrom) &&
           (!confidenceBelow || *confidence < *confidenceBelow);
}

} // namespace nightscore
