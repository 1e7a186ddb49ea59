#pragma once

#include "core/night/scoring/edit.h"

namespace nightscore {

/// The commands of a scoring desk, each as the edit that it makes.

Edit labelEdit(const Scoring& scoring, EpochRange epochs, Stage stage);
/// Takes what is shown for these epochs as reviewed.
Edit acceptEdit(const Scoring& scoring, const Hypnogram& proposal, EpochRange epochs);
Edit acceptRestEdit(const Scoring& scoring, const Hypnogram& proposal);
/// Adds the event if its id is 0, and changes it otherwise. It is cut to lie within `span`. A new lights mark
/// moves the old one, unless the opposite mark lies between them, as at a break in the night. Among naps it
/// moves only one nearby.
Edit eventEdit(const Scoring& scoring, Event event, Time span);
/// What becomes of a scoring's own events of the families that an import has scored.
enum class OwnEvents : std::uint8_t { replace, keep };
/// How many of those are confirmed.
std::int64_t countRivalEvents(const Scoring& scoring, const Scoring& imported);
/// Breathing events that replace others bring their rule. An event that is there already is not added again.
Edit importEventsEdit(const Scoring& scoring, const Scoring& imported, OwnEvents own = OwnEvents::replace);
/// Gives each event with this unknown label a type, which may be `ignored`.
Edit mapLabelEdit(const Scoring& scoring, const QString& label, EventType type, Subtype subtype);
Edit deleteEdit(const Scoring& scoring, EventId id);
Edit optionsEdit(const Scoring& scoring, const ScoringOptions& options);

} // namespace nightscore
