#pragma once

#include "core/recording/recording.h"
#include "core/scoring/event.h"

namespace nightscore {

/// What a drag on a channel makes.
EventType usualTypeOn(Role role);
/// The recording's own annotations within a range, as events with no id, without stages and without those
/// that were imported.
Events annotationsToShow(const Recording& recording, TimeRange range, const Events& scored);

} // namespace nightscore
