#include "core/study/page_events.h"

#include "core/exchange/labels.h"

namespace nightscore {

EventType usualTypeOn(Role role) {
    switch (role) {
    case Role::eeg:
    case Role::eog:
    case Role::chin: return EventType::arousal;
    case Role::leg: return EventType::legMovement;
    case Role::nasalPressure: return EventType::hypopnea;
    case Role::thermalFlow:
    case Role::papFlow: return EventType::obstructiveApnea;
    case Role::effort: return EventType::centralApnea;
    case Role::spo2: return EventType::desaturation;
    default: return EventType::artefact;
    }
}

Events annotationsToShow(const Recording& recording, TimeRange range, const Events& scored) {
    constexpr std::size_t mostOnAPage = 40;
    Events shown;
    for (const Annotation& annotation : recording.annotations()) {
        if (annotation.onset >= range.end || shown.size() == mostOnAPage)
            break;
        if (annotation.onset + annotation.duration < range.start || stageAmongEvents(annotation.text))
            continue;
        if (!std::ranges::binary_search(scored, annotation.onset, {}, &Event::onset))
            shown.push_back({EventType::other, annotation.onset, annotation.duration, {}, annotation.text});
    }
    return shown;
}

} // namespace nightscore
