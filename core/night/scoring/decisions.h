#pragma once

#include "core/night/scoring/edit.h"
#include "core/night/scoring/links.h"

namespace nightscore {

bool awaitsDecision(const Event& event);

std::int64_t countAcceptedInBulk(const Events& events, Family family);

/// Puts `decided` in the scoring, and gives its state to the proposals that are linked to it. What a person
/// has decided before stays, and so does an arousal that another event caused.
Edit decisionEdit(const Scoring& scoring, const Links& links, const Event& decided);
/// The same for many at once, which teaches nothing. Confirmed events among them stay as they are, unless
/// they were accepted in bulk.
Edit bulkDecisionEdit(const Scoring& scoring, const Links& links, const std::set<EventId>& ids,
                      EventState state);

/// For rejected events that are accepted after all: their rejected desaturation and arousal are proposed
/// again.
void reviveEffects(Edit& edit, const Scoring& scoring, const std::set<EventId>& accepted,
                   const LinkDelays& delays);

/// What one key may turn an event of this type into, itself included. It never leaves its family.
std::vector<EventType> typesAkinTo(EventType type);
EventType nextTypeAfter(EventType type);
/// Goes through the type's subtypes, and then none.
Subtype nextSubtypeOf(const Event& event);
/// Without the details that do not go with the new type.
Event retyped(Event event, EventType type);

/// What an event can be linked to.
enum class LinkKind : std::uint8_t { desaturation, arousal };

bool canHave(const Event& cause, LinkKind effect);
std::optional<EventId> linkedTo(const Links& links, EventId cause, LinkKind effect);
/// Those near enough for a person to link them to `cause`, by onset.
Events linkCandidates(const Events& events, const Event& cause, LinkKind effect);
/// With no `choice`, the rules decide again. Another event that was given the same one by hand loses it.
Edit linkEdit(const Scoring& scoring, Event cause, LinkKind effect, std::optional<EventId> choice);

/// Which events a list shows.
struct EventFilter {
    std::set<EventState> states{EventState::confirmed, EventState::proposed};
    /// Empty for all but the ignored.
    std::set<EventType> types;
    /// Either leaves out the events that have no confidence.
    std::optional<double> confidenceFrom;
    std::optional<double> confidenceBelow;
    /// Whether it keeps to the events that break their rule, which only the open study can tell.
    bool isOfRuleBreakers = false;

    bool passes(const Event& event) const { return states.contains(event.state) && passesInAnyState(event); }
    bool passesInAnyState(const Event& event) const;
};

} // namespace nightscore
