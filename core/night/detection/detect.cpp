#include "core/night/detection/detect.h"

#include "core/night/scoring/decisions.h"

namespace nightscore {
namespace {

/// Events with the same name here stand for each other.
QString rivalryOf(const Event& event) {
    const auto family = infoOf(event.type).family;
    if (event.isUnrest())
        return "unrest";
    return family ? keyOf(*family) : infoOf(event.type).key + event.channel;
}

/// Answers whether a proposal's place is taken by one of some events.
class Rivals {
public:
    explicit Rivals(const Events& events) {
        std::map<QString, Events> grouped;
        for (const Event& event : events)
            grouped[rivalryOf(event)].push_back(event);
        for (const auto& [rivalry, group] : grouped)
            places_.emplace(rivalry, group);
    }

    bool overlap(const Event& event) const {
        const auto found = places_.find(rivalryOf(event));
        return found != places_.end() && found->second.overlaps(event.range());
    }

private:
    std::map<QString, TimeSet> places_;
};

/// Empty for an invalid stretch, which several detectors propose, and for what none does.
std::optional<DetectorKind> proposerOf(const Event& event) {
    if (event.isUnrest())
        return DetectorKind::breathing;
    const bool isInvalidStretch = event.type == EventType::artefact && event.details.subtype == Subtype::none;
    return isInvalidStretch ? std::nullopt : infoOf(event.type).detector;
}

Edit editReplacing(const Scoring& scoring, const Events& proposals,
                   const std::function<bool(const Event&)>& isReplaced) {
    Edit edit{Edit::Action::detect};
    Events decided;
    for (const auto& [id, event] : scoring.events) {
        if (!awaitsDecision(event) && !(event.isMeasured() && event.isConfirmed()))
            decided.push_back(event);
        else if (isReplaced(event))
            edit.removeEvent(scoring, id);
    }
    const Rivals decisions(decided);
    EventId id = scoring.nextEventId();
    for (Event proposal : proposals) {
        if (infoOf(proposal.type).kind == EventKind::overlay || decisions.overlap(proposal))
            continue;
        proposal.id = id++;
        edit.setEvent(scoring, proposal);
    }
    return edit;
}

/// Whether a person or another system has scored all of them, so that measuring has nothing to add.
bool isScoredByOthers(const Scoring& scoring, EventType type) {
    const auto family = infoOf(type).family;
    const Events events = eventsWhere(scoring.eventsByOnset(), [type](const Event& event) {
        return event.type == type && !awaitsDecision(event);
    });
    const bool isComplete =
        family ? scoring.options.scored.contains(*family) : scoring.options.lookedFor.contains(type);
    return isComplete && !events.empty() && std::ranges::none_of(events, &Event::isMeasured);
}

} // namespace

Result<Detection> detectEvents(const Recording& recording, const DetectionRequest& request,
                               const Progress& progress) {
    Search search(recording, request, progress);
    Detection all;
    double done = 0;
    for (const DetectorKind kind : request.kinds) {
        ASSIGN_OR_RETURN(const Findings found, search.findingsOf(kind));
        Events& list = detectorOf(kind).isOverlay() ? all.patterns : all.events;
        list.insert(list.end(), found.events.begin(), found.events.end());
        all.warnings += found.warnings;
        if (found.hadChannel)
            all.searched.insert(kind);
        progress.report(++done / double(request.kinds.size()));
    }
    all.warnings.removeDuplicates();
    sortByOnset(all.events);
    sortByOnset(all.patterns);
    return all;
}

Result<Detection> detectEvents(const Recording& recording, const Events& scored, int hypopneaRule,
                               const DetectionSettings& settings, const Progress& progress) {
    return detectEvents(recording, {.scored = scored, .hypopneaRule = hypopneaRule, .limits = settings},
                        progress);
}

Edit proposalEdit(const Scoring& scoring, const Events& proposals) {
    return editReplacing(scoring, proposals, [](const Event&) { return true; });
}

Edit proposalEdit(const Scoring& scoring, const Detection& found) {
    Events events = found.events;
    ScoringOptions options = scoring.options;
    for (const EventType type : {EventType::desaturation, EventType::snoring}) {
        if (isScoredByOthers(scoring, type))
            std::erase_if(events, [type](const Event& event) { return event.type == type; });
        for (Event& event : events)
            if (event.type == type) {
                event.state = EventState::confirmed;
                event.details.settled = Settled::byMeasuring;
            }
    }
    if (found.searched.contains(DetectorKind::oxygen))
        options.scored.insert(Family::oxygen);
    if (found.searched.contains(DetectorKind::snoring))
        options.lookedFor.insert(EventType::snoring);

    const Rivals proposals(found.events);
    Edit edit = editReplacing(scoring, events, [&](const Event& old) {
        const auto proposer = proposerOf(old);
        return proposer ? found.searched.contains(*proposer) : proposals.overlap(old);
    });
    edit.setOptions(scoring, options);
    return edit;
}

} // namespace nightscore
