#include "core/night/scoring/edits.h"

namespace nightscore {

namespace {

/// The lights or analysis mark of the same type that no opposite mark parts from `added`.
std::optional<EventId> markMovedBy(const Scoring& scoring, const Event& added) {
    using enum EventType;
    const std::map<EventType, EventType> opposites{{lightsOff, lightsOn},
                                                   {lightsOn, lightsOff},
                                                   {analysisStart, analysisStop},
                                                   {analysisStop, analysisStart}};
    // One moment has one setting, and one position.
    for (const auto& [id, mark] : scoring.events)
        if ((added.type == pressure || added.type == position) && mark.type == added.type &&
            mark.onset == added.onset && mark.isConfirmed())
            return id;
    if (!opposites.contains(added.type))
        return {};
    const Events marks = eventsWhere(scoring.eventsByOnset(), [&](const Event& event) {
        return event.type == added.type || event.type == opposites.at(added.type);
    });
    // Each nap has lights of its own, in whatever order they are marked.
    const StudyTypeInfo& kind = infoOf(scoring.options.studyType);
    const Time reach = kind.hasNaps() ? kind.naps.limit : maxSpan;
    const auto isMoved = [&](const Event& mark) {
        return mark.type == added.type && std::chrono::abs(mark.onset - added.onset) < reach;
    };
    const auto next = std::ranges::upper_bound(marks, added.onset, {}, &Event::onset);
    if (next != marks.begin() && isMoved(*std::prev(next)))
        return std::prev(next)->id;
    if (next != marks.end() && isMoved(*next))
        return next->id;
    return {};
}

} // namespace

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
    if (event.id == 0)
        event.id = markMovedBy(scoring, event).value_or(0);
    Edit edit{event.id == 0 ? Edit::Action::addEvent : Edit::Action::changeEvent};
    if (event.id == 0)
        event.id = scoring.nextEventId();
    edit.setEvent(scoring, event);
    return edit;
}

std::int64_t countRivalEvents(const Scoring& scoring, const Scoring& imported) {
    return std::ranges::count_if(scoring.events, [&](const auto& entry) {
        const auto family = infoOf(entry.second.type).family;
        return entry.second.isConfirmed() && !entry.second.isMeasured() && family &&
               imported.options.scored.contains(*family);
    });
}

Edit importEventsEdit(const Scoring& scoring, const Scoring& imported, OwnEvents own) {
    Edit edit{Edit::Action::importEvents};
    const std::set<Family> replaced =
        own == OwnEvents::replace ? imported.options.scored : std::set<Family>();
    std::set<std::tuple<EventType, Time, Time, QString>> kept;
    for (const auto& [id, old] : scoring.events) {
        if (const auto family = infoOf(old.type).family; family && replaced.contains(*family))
            edit.removeEvent(scoring, id);
        else
            kept.emplace(old.type, old.onset, old.duration, old.text);
    }
    EventId id = scoring.nextEventId();
    for (Event event : imported.eventsByOnset()) {
        event.id = id++;
        if (!kept.contains({event.type, event.onset, event.duration, event.text}))
            edit.setEvent(scoring, event);
    }

    ScoringOptions options = scoring.options;
    if (replaced.contains(Family::breathing)) {
        options.hypopneaRule = imported.options.hypopneaRule;
        options.lookedFor.erase(EventType::rera);
        if (!imported.options.limits.empty())
            options.limits = imported.options.limits;
    }
    options.lookedFor.insert(imported.options.lookedFor.begin(), imported.options.lookedFor.end());
    for (const Family family : replaced) {
        options.scored.insert(family);
        options.importedUnreviewed.erase(family);
    }
    options.importedUnreviewed.insert(imported.options.importedUnreviewed.begin(),
                                      imported.options.importedUnreviewed.end());
    edit.setOptions(scoring, options);
    return edit;
}

Edit mapLabelEdit(const Scoring& scoring, const QString& label, EventType type, Subtype subtype) {
    Edit edit{Edit::Action::mapLabel};
    for (Event event : scoring.eventsByOnset()) {
        if (event.type != EventType::other || event.text != label)
            continue;
        event.type = type;
        event.details.subtype = subtype;
        edit.setEvent(scoring, event);
    }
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

} // namespace nightscore
