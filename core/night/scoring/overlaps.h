#pragma once

#include "core/night/scoring/event.h"

#include <set>

namespace nightscore {

/// Confirmed events of one family that overlap are one event, marked more than once.

/// The confirmed events by onset, with each such group as one that spans it. An apnea stands for a
/// hypopnea, and that for a RERA.
Events countedOnce(const Events& events);
/// The members of such groups. The two legs moving together are no fault of the scorer's, and are left out.
std::set<EventId> overlappingEvents(const Events& events);
/// The confirmed or proposed event that `drawn` would mark again, if any.
std::optional<Event> eventMarkedAgain(const Events& events, const Event& drawn);

} // namespace nightscore
