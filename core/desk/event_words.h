#pragma once

#include "core/desk/event_desk.h"
#include "core/night/report/position.h"

namespace nightscore {

/// Such as "−4% → 88% + Arousal". Empty where nothing is linked to the event.
QString effectsText(const Study& study, const EventDesk& desk, EventId cause);
/// What the position channel says, by the scoring's mapping. None where its values have no meaning yet.
std::vector<PositionSpan> channelPositions(const Study& study, const EventDesk& desk);
/// Whether it lacks the desaturation or arousal that the scoring's rule asks for.
bool isUnconfirmedHypopnea(const Study& study, const EventDesk& desk, const Event& event);
/// Whether it breaks the scoring's rule, or overlaps another of its family.
bool isFlagged(const Study& study, const EventDesk& desk, const Event& event);
/// Its type and state, what is linked to it, what is wrong with it, and why it was proposed.
QString describe(const Study& study, const EventDesk& desk, const Event& event);

} // namespace nightscore
