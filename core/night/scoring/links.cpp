#include "core/night/scoring/links.h"

#include <set>

namespace nightscore {
namespace {

constexpr Time movementArousalMargin = std::chrono::milliseconds(500);

std::optional<EventId> linkIn(const std::map<EventId, EventId>& links, EventId from) {
    const auto found = links.find(from);
    return found != links.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

Links::Links(const Events& events, const LinkDelays& delays) {
    const Events standing = eventsWhere(events, std::mem_fn(&Event::isConfirmedOrProposed));
    const auto ofFamily = [&](Family family) {
        return eventsWhere(standing,
                           [family](const Event& event) { return infoOf(event.type).family == family; });
    };
    const Events arousals = ofFamily(Family::arousals);
    linkDesaturations(eventsWhere(standing, [](const Event& event) { return isApneaOrHypopnea(event.type); }),
                      ofFamily(Family::oxygen), delays.nadir);
    linkArousals(ofFamily(Family::breathing), arousals, {}, delays.arousal);
    linkArousals(ofFamily(Family::limbs), arousals, movementArousalMargin, movementArousalMargin);

    // A correction that names an event which has since gone is forgotten.
    std::set<EventId> choosable{LinkChoice::noLink};
    for (const Event& event : standing)
        choosable.insert(event.id);
    for (const Event& event : standing) {
        const LinkChoice& choice = event.details.links;
        if (choice.desaturation && choosable.contains(*choice.desaturation))
            correct(desaturations_, event.id, *choice.desaturation);
        if (choice.arousal && choosable.contains(*choice.arousal))
            correct(arousals_, event.id, *choice.arousal);
    }
}

/// Each goes to the last event that ends within `delay` before its nadir, or else to one that its nadir lies
/// in.
void Links::linkDesaturations(const Events& causes, const Events& desaturations, Time delay) {
    Events byEnd = causes;
    std::ranges::stable_sort(byEnd, {}, &Event::end);
    std::map<EventId, double> deepest;
    for (const Event& desaturation : desaturations) {
        const Time nadir = desaturation.end();
        auto cause = std::ranges::upper_bound(byEnd, nadir, {}, &Event::end);
        if (cause != byEnd.begin() && nadir - std::prev(cause)->end() <= delay)
            --cause;
        else if (cause == byEnd.end() || cause->onset >= nadir)
            continue;
        causes_[desaturation.id] = cause->id;
        const double depth = desaturation.details.depthPercent.value_or(0);
        if (!deepest.contains(cause->id) || depth > deepest[cause->id]) {
            deepest[cause->id] = depth;
            desaturations_[cause->id] = desaturation.id;
        }
    }
}

/// Each goes to the event that it follows within `delay` or starts in, or else to one that starts within
/// `lead` of its end.
void Links::linkArousals(const Events& causes, const Events& arousals, Time lead, Time delay) {
    for (const Event& arousal : arousals) {
        auto cause = std::ranges::upper_bound(causes, arousal.onset, {}, &Event::onset);
        if (cause != causes.begin() && arousal.onset - std::prev(cause)->end() <= delay)
            --cause;
        else if (cause == causes.end() || cause->onset - arousal.end() > lead)
            continue;
        causes_.emplace(arousal.id, cause->id);
        arousals_.emplace(cause->id, arousal.id);
    }
}

void Links::correct(std::map<EventId, EventId>& effects, EventId cause, EventId effect) {
    if (const auto old = linkIn(effects, cause); old && causeOf(*old) == cause)
        causes_.erase(*old);
    effects.erase(cause);
    if (effect == LinkChoice::noLink)
        return;
    if (const auto oldCause = causeOf(effect); oldCause && linkIn(effects, *oldCause) == effect)
        effects.erase(*oldCause);
    effects[cause] = effect;
    causes_[effect] = cause;
}

std::optional<EventId> Links::desaturationOf(EventId cause) const {
    return linkIn(desaturations_, cause);
}

std::optional<EventId> Links::arousalOf(EventId cause) const {
    return linkIn(arousals_, cause);
}

std::optional<EventId> Links::causeOf(EventId effect) const {
    return linkIn(causes_, effect);
}

} // namespace nightscore
