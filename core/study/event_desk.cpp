#include "core/detection/detect.h"
#include "core/scoring/edits.h"

namespace nightscore {

void EventDesk::propose() {
    detectionJob_.startLong(
        Tr::tr("Proposing events"),
        [recording = study_.recording(), scored = study_.events(),
         rule = desaturationPercentOf(study_.scoring().options.hypopneaRule), limits = study_.limits()](
            const Progress& progress) { return detectEvents(*recording, scored, rule, limits, progress); },
        [this](const Result<Detection>& found) {
            if (!found) {
                emit study_.notice(found.error().message);
            } else if (study_.apply(proposalEdit(study_.scoring(), found->events))) {
                const auto count = [this](EventState state) {
                    return std::ranges::count(study_.events(), state, &Event::state);
                };
                emit study_.notice(Tr::tr("Proposed events: %1. Near misses: %2.")
                                       .arg(count(EventState::proposed))
                                       .arg(count(EventState::nearMiss)) +
                                   ' ' + found->warnings.join(' '));
            }
        });
}

void EventDesk::decide(EventState state, std::optional<EventType> type) {
    auto event = study_.selectedEvent();
    if (!event)
        return;
    const EventState was = std::exchange(event->state, state);
    event->type = type.value_or(event->type);
    if (!study_.apply(eventEdit(study_.scoring(), *event, study_.recording()->span())) ||
        (was != EventState::proposed && was != EventState::nearMiss))
        return;
    const auto isUndecided = [was](const Event& other) { return other.state == was; };
    if (!study_.stepToEvent(true, isUndecided) && !study_.stepToEvent(false, isUndecided))
        study_.selectEvent(0);
}

void EventDesk::deleteSelected() {
    const auto event = study_.selectedEvent();
    if (event && event->state != EventState::confirmed)
        decide(EventState::rejected);
    else if (event && study_.apply(deleteEdit(study_.scoring(), event->id)))
        study_.selectEvent(0);
}

} // namespace nightscore
