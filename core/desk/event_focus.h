#pragma once

#include "core/night/recording/montage.h"
#include "core/night/scoring/event.h"

namespace nightscore {

/// What must be in view to decide on an event.
struct EventFocus {
    Event event;
    std::optional<TimeRange> desaturation;
    std::optional<TimeRange> arousal;

    /// Centred on the event, and shifted no further than what is linked to it needs. The lower pane grows to
    /// hold it all. The upper one keeps its length, since EEG is read at one speed, and so holds the arousal
    /// before all else.
    TimeRange pageOf(Pane pane, Time length) const;
};

} // namespace nightscore
