#include "core/night/detection/consequences.h"

namespace nightscore {

Events desaturationEventsOf(const std::vector<Desaturation>& falls, Time sampleLength) {
    Events measured;
    for (const Desaturation& one : falls)
        measured.push_back({.type = EventType::desaturation,
                            .onset = one.fall.start,
                            .duration = one.fall.length() - sampleLength,
                            .id = -1 - std::ssize(measured),
                            .details = {.depthPercent = one.percent}});
    return measured;
}

LinkedEvents::LinkedEvents(Events events, const LinkDelays& delays) : events_(std::move(events)) {
    sortByOnset(events_);
    for (std::size_t place = 0; place < events_.size(); ++place)
        places_[events_[place].id] = place;
    links_ = Links(events_, delays);
}

Consequences LinkedEvents::consequencesOf(EventId cause) const {
    Consequences found;
    if (const Event* desaturation = eventOf(links_.desaturationOf(cause)))
        found.desaturation = desaturation->details.depthPercent;
    if (const Event* arousal = eventOf(links_.arousalOf(cause)))
        found.arousal = *arousal;
    return found;
}

} // namespace nightscore
