#pragma once

#include "core/scoring/edit.h"

namespace nightscore {

/// The commands of a scoring desk, each as the edit that it makes.

Edit labelEdit(const Scoring& scoring, EpochRange epochs, Stage stage);
/// Takes what is shown for these epochs as reviewed.
Edit acceptEdit(const Scoring& scoring, const Hypnogram& proposal, EpochRange epochs);
Edit acceptRestEdit(const Scoring& scoring, const Hypnogram& proposal);
/// Adds the event if its id is 0, and changes it otherwise. It is cut to lie within `span`. A new lights mark
/// moves the old one, unless the opposite mark lies between them, as at a break in the night.
Edit eventEdit(const Scoring& scoring, Event event, Time span);
/// Adds the events of an imported scoring, in place of the scoring's own of the families that it has scored.
/// Its breathing events bring their rule. A mark that is there already is not added again.
Edit importEventsEdit(const Scoring& scoring, const Scoring& imported);
/// Gives each event with this unknown label a type, which may be `ignored`.
Edit mapLabelEdit(const Scoring& scoring, const QString& label, EventType type, Subtype subtype);
Edit deleteEdit(const Scoring& scoring, EventId id);
Edit optionsEdit(const Scoring& scoring, const ScoringOptions& options);

} // namespace nightscore
