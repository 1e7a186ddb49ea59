#include "core/scoring/edits.h"

namespace nightscore {

Edit labelEdit(const Scoring& scoring, EpochRange epochs, Stage stage) {
    Edit edit{Edit::Action::label};
    for (Epoch epoch = epochs.first; epoch < epochs.end; ++epoch)
        edit.setLabel(scoring, epoch, {stage, Origin::reviewed});
    return edit;
}

Edit acceptEdit(const Scoring& scoring, const Hypnogram& proposal, EpochRange epochs) {
    const Hypnogram shown = scoring.hypnogram(proposal);
    Edit edit{Edit::Action::accept};
    for (Epoch epoch = epochs.first; epoch < std::min(epochs.end, shown.endEpoch()); ++epoch)
        if (shown[epoch] != Stage::unscored || proposal.holds(epoch))
            edit.setLabel(scoring, epoch, {shown[epoch], Origin::reviewed});
    return edit;
}

Edit acceptRestEdit(const Scoring& scoring, const Hypnogram& proposal) {
    Edit edit{Edit::Action::acceptRest};
    for (Epoch epoch; epoch < std::min(scoring.labels.endEpoch(), proposal.endEpoch()); ++epoch)
        if (scoring.labels[epoch].isOpen() && proposal[epoch] != Stage::unscored)
            edit.setLabel(scoring, epoch, {proposal[epoch], Origin::acceptedInBulk});
    return edit;
}

Edit eventEdit(const Scoring& scoring, Event event, Time span) {
    const Time end = std::clamp(event.end(), Time(), span);
    event.onset = std::clamp(event.onset, Time(), end);
    event.duration = end - event.onset;
    if (event.id == 0 && (event.type == EventType::lightsOff || event.type == EventType::lightsOn))
        for (const auto& [id, old] : scoring.events)
            if (old.type == event.type)
                event.id = id;
    Edit edit{event.id == 0 ? Edit::Action::addEvent : Edit::Action::changeEvent};
    if (event.id == 0)
        event.id = scoring.nextEventId();
    edit.setEvent(scoring, event);
    return edit;
}

Edit importEventsEdit(const Scoring& scoring, const Events& events) {
    Edit edit{Edit::Action::importEvents};
    const std::set<Family> imported = importedScoring({}, events).options.scored;
    for (const auto& [id, old] : scoring.events)
        if (const auto family = infoOf(old.type).family; family && imported.contains(*family))
            edit.removeEvent(scoring, id);
    EventId id = scoring.nextEventId();
    for (Event event : events) {
        event.id = id++;
        edit.setEvent(scoring, event);
    }
    ScoringOptions options = scoring.options;
    options.scored.insert(imported.begin(), imported.end());
    edit.setOptions(scoring, options);
    return edit;
}

Edit deleteEdit(const Scoring& scoring, EventId id) {
    Edit edit{Edit::Action::deleteEvent};
    edit.removeEvent(scoring, id);
    return edit;
}

Edit optionsEdit(const Scoring& scoring, const ScoringOptions& options) {
    Edit edit{Edit::Action::options};
    edit.setOptions(scoring, options);
    return edit;
}

EventType nextTypeAfter(EventType type) {
    using enum EventType;
    switch (type) {
    case obstructiveApnea: return centralApnea;
    case centralApnea: return mixedApnea;
    case mixedApnea: return hypopnea;
    case hypopnea: return rera;
    case rera:
    case apnea: return obstructiveApnea;
    case note: return bookmark;
    case bookmark: return note;
    case arousal:
    case desaturation:
    case legMovement: return artefact;
    default: return type;
    }
}

} // namespace nightscore
