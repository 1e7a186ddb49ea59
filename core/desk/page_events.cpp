#include "core/desk/page_events.h"

#include "core/night/exchange/labels.h"

#include <QLocale>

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
    case Role::snore: return EventType::snoring;
    case Role::ecg: return EventType::arrhythmia;
    default: return EventType::artefact;
    }
}

std::vector<EventGroup> addableEvents() {
    using enum EventType;
    return {
        {Tr::tr("Breathing"),
         {obstructiveApnea, centralApnea, mixedApnea, hypopnea, rera, desaturation, snoring, cheyneStokes,
          hypoventilation}},
        {Tr::tr("Arousal and movement"), {arousal, autonomicArousal, legMovement, bruxism, remWithoutAtonia}},
        {Tr::tr("Heart"), {bradycardia, tachycardia, heartPause, atrialFibrillation, arrhythmia}},
        {Tr::tr("Notes and marks"),
         {note, bookmark, lightsOff, lightsOn, position, pressure, artefact, calibration, analysisStart,
          analysisStop}}};
}

Time usualLengthOf(EventType type) {
    using namespace std::chrono_literals;
    using enum EventType;
    switch (type) {
    case legMovement: return 2s;
    case arousal:
    case autonomicArousal:
    case heartPause:
    case bruxism: return 5s;
    case artefact:
    case calibration: return 10s;
    default: break;
    }
    if (infoOf(type).kind == EventKind::mark)
        return {};
    return infoOf(type).family ? Time(15s) : Time(epochLength);
}

QString depthText(const Event& event) {
    const auto percent = [](double value) { return QLocale().toString(std::round(10 * value) / 10) + '%'; };
    if (!event.details.depthPercent)
        return {};
    const QString depth = "−" + percent(*event.details.depthPercent);
    return event.details.nadirPercent ? depth + " → " + percent(*event.details.nadirPercent) : depth;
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
