#pragma once

#include "core/night/recording/recording.h"
#include "core/night/scoring/event.h"

namespace nightscore {

/// What a drag on a channel makes.
EventType usualTypeOn(Role role);

/// Types that stand together in a menu.
struct EventGroup {
    QString title;
    std::vector<EventType> types;
};

/// All that a person can add.
std::vector<EventGroup> addableEvents();
/// Such as "−4% → 88%". Empty for an event with no depth.
QString depthText(const Event& event);

/// In seconds, or in minutes for a long stretch.
QString lengthText(Time length);

/// The recording's own annotations within a range, as events with no id, without stages and without those
/// that were imported.
Events annotationsToShow(std::span<const Annotation> annotations, TimeRange range, const Events& scored);

} // namespace nightscore
