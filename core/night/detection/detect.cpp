#include "core/night/detection/detect.h"

#include "core/night/scoring/decisions.h"

namespace nightscore {
namespace {

/// Events with the same name here stand for each other.
QString rivalryOf(const Event& event) {
    const auto family = infoOf(event.type).family;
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
    const bool isInvalidStretch = event.type == EventType::artefact && event.details.subtype == Subtype::none;
    return isInvalidStretch ? std::nullopt : infoOf(event.type).detector;
}

Edit editReplacing(const Scoring& scoring, const Events& proposals,
                   const std::function<bool(const Event&)>& isReplaced) {
    Edit edit{Edit::Action::detect};
    Events decided;
    for (const auto& [id, event] : scoring.events) {
        if (!awaitsDecision(event))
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
    const Rivals proposals(found.events);
    return editReplacing(scoring, found.events, [&](const Event& old) {
        const auto proposer = proposerOf(old);
        return proposer ? found.searched.contains(*proposer) : proposals.overlap(old);
    });
}

} // namespace nightscore
