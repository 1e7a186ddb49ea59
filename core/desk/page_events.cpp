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
    const auto group = [](const QString& title, EventMenu menu) {
        EventGroup made{.title = title};
        for (const EventTypeInfo& info : eventTypes())
            if (info.menu == menu)
                made.types.push_back(info.type);
        return made;
    };
    return {group(Tr::tr("Breathing"), EventMenu::breathing),
            group(Tr::tr("Arousal and movement"), EventMenu::movement),
            group(Tr::tr("Heart"), EventMenu::heart), group(Tr::tr("Notes and marks"), EventMenu::marks)};
}

QString depthText(const Event& event) {
    const auto percent = [](double value) { return QLocale().toString(std::round(10 * value) / 10) + '%'; };
    if (!event.details.depthPercent)
        return {};
    const QString depth = "−" + percent(*event.details.depthPercent);
    return event.details.nadirPercent ? depth + " → " + percent(*event.details.nadirPercent) : depth;
}

QString lengthText(Time length) {
    if (length >= std::chrono::minutes(10))
        return Tr::tr("%1 min").arg(std::chrono::round<std::chrono::minutes>(length).count());
    return QLocale().toString(toSeconds(length), 'f', 1) + " s";
}

Events annotationsToShow(std::span<const Annotation> annotations, TimeRange range, const Events& scored) {
    constexpr std::size_t mostOnAPage = 40;
    Events shown;
    for (const Annotation& annotation : annotations) {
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
