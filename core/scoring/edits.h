#pragma once

#include "core/scoring/edit.h"

namespace nightscore {

/// The commands of a scoring desk, each as the edit that it makes.

Edit labelEdit(const Scoring& scoring, EpochRange epochs, Stage stage);
/// Takes what is shown for these epochs as reviewed.
Edit acceptEdit(const Scoring& scoring, const Hypnogram& proposal, EpochRange epochs);
Edit acceptRestEdit(const Scoring& scoring, const Hypnogram& proposal);
/// Adds the event if its id is 0, and changes it otherwise. It is cut to lie within `span`. Lights off and
/// lights on each exist once, so a new one moves the old.
Edit eventEdit(const Scoring& scoring, Event event, Time span);
/// Adds another system's events, in place of the scoring's own of the same families, which then count as
/// scored.
Edit importEventsEdit(const Scoring& scoring, const Events& events);
Edit deleteEdit(const Scoring& scoring, EventId id);
Edit optionsEdit(const Scoring& scoring, const ScoringOptions& options);

/// The next type among those that share a channel with this one.
EventType nextTypeAfter(EventType type);

} // namespace nightscore
