#include "core/lab/commands/event_queue.h"

#include "core/night/detection/event_learning.h"
#include "core/night/scoring/decisions.h"
#include "core/night/scoring/edits.h"

namespace nightscore {

namespace {

bool isFinding(const Event& event) {
    return infoOf(event.type).kind == EventKind::finding;
}

/// The analysis start and stop, and a long stretch that would be left out.
bool boundsMuchTime(const Event& event) {
    constexpr Time longStretch = std::chrono::minutes(10);
    return event.isMark() && (event.type != EventType::artefact || event.duration >= longStretch);
}

bool hasProposal(const Scoring& scoring, Family family, const std::function<bool(const Event&)>& counts) {
    return std::ranges::any_of(scoring.events, [&](const auto& entry) {
        const Event& event = entry.second;
        return event.state == EventState::proposed && infoOf(event.type).family == family && counts(event);
    });
}

/// Once a family is finished it rests, so that a late correction does not open it again.
bool isUnderReview(const Scoring& scoring, Family family, const std::function<bool(const Event&)>& counts) {
    return !scoring.options.scored.contains(family) || hasProposal(scoring, family, counts);
}

} // namespace

std::function<bool(const Event&)> EventQueue::countingIn(const Scoring& scoring, const EventGround& ground) {
    const StudyType type = scoring.options.studyType;
    return [type, time = CountingTime::of(type, ground.stages, scoring.eventsByOnset(), ground.trends)](
               const Event& event) {
        if (const auto family = infoOf(event.type).family)
            return infoOf(type).scores(*family) && time.holds(event);
        return event.type != EventType::artefact || time.studied.overlaps(event.range());
    };
}

EventQueue EventQueue::of(const Scoring& scoring, const EventGround& ground) {
    const Events events = scoring.eventsByOnset();
    const auto counts = countingIn(scoring, ground);
    const Events proposals = eventsWhere(
        events, [&](const Event& event) { return event.state == EventState::proposed && counts(event); });
    EventQueue queue{.questions = eventsWhere(proposals, boundsMuchTime),
                     .rest = eventsWhere(proposals, std::not_fn(isFinding))};
    std::ranges::copy_if(proposals, std::back_inserter(queue.questions), isFinding);
    for (const Family family : learningFamilies) {
        const EventLearning learning(events, family);
        queue.chances.merge(learning.chances());
        if (isUnderReview(scoring, family, counts))
            std::ranges::move(learning.questions(counts), std::back_inserter(queue.questions));
    }
    return queue;
}

bool EventQueue::holds(Family family) const {
    const auto isOfFamily = [family](const Event& event) { return infoOf(event.type).family == family; };
    return std::ranges::any_of(questions, isOfFamily) || std::ranges::any_of(rest, isOfFamily);
}

Edit withLessons(const Scoring& scoring, Edit edit, const EventGround& ground) {
    std::set<Family> decided;
    bool touchesUnrest = false;
    for (const auto& [id, change] : edit.events) {
        const auto& [before, after] = change;
        touchesUnrest = touchesUnrest || (before && before->isUnrest());
        if (before && after && awaitsDecision(*before) && !awaitsDecision(*after))
            if (const auto family = infoOf(after->type).family)
                decided.insert(*family);
    }
    Scoring next = scoring;
    edit.applyTo(next);
    const auto counts = EventQueue::countingIn(next, ground);
    for (const Family family : learningFamilies) {
        const bool isFreed = touchesUnrest && family == Family::breathing;
        if (!isFreed && !isUnderReview(next, family, counts))
            continue;
        for (const Event& follower : EventLearning(next.eventsByOnset(), family).followers()) {
            edit.setEvent(scoring, follower);
            next.events[follower.id] = follower;
        }
    }
    // Mostly a proposal is left, which is quicker to see than a question.
    std::erase_if(decided, [&](Family family) {
        return hasProposal(next, family, counts) || EventQueue::of(next, ground).holds(family);
    });
    next.options.scored.merge(decided);
    edit.setOptions(scoring, next.options);
    return edit;
}

Edit drawingEdit(const Scoring& scoring, Event drawn, Time span) {
    const auto family = infoOf(drawn.type).family;
    const Events candidates = eventsWhere(scoring.eventsByOnset(), [family](const Event& event) {
        return infoOf(event.type).family == family && !event.details.traits.empty();
    });
    const auto under = std::ranges::find_if(candidates, [&](const Event& event) {
        return event.state == EventState::nearMiss && event.range().overlaps(drawn.range());
    });
    if (!candidates.empty())
        drawn.details.settled = Settled::byDrawing;
    if (under == candidates.end())
        return eventEdit(scoring, drawn, span);
    drawn.details.traits = under->details.traits;
    drawn.details.confidence = under->details.confidence;
    Edit edit = eventEdit(scoring, drawn, span);
    edit.removeEvent(scoring, under->id);
    return edit;
}

std::set<Family> searchedFamiliesOf(const Scoring& scoring) {
    std::set<Family> searched;
    for (const auto& [id, event] : scoring.events)
        if (const auto family = infoOf(event.type).family; family && event.details.confidence)
            searched.insert(*family);
    return searched;
}

Edit acceptEventsEdit(const Scoring& scoring, const EventQueue& queue, const std::set<Family>& finished,
                      const std::set<EventId>& rejected) {
    std::set<EventId> ids;
    for (const Event& event : queue.rest)
        ids.insert(event.id);
    Edit edit = bulkDecisionEdit(scoring, {}, ids, EventState::confirmed);
    for (const auto& [id, change] : bulkDecisionEdit(scoring, {}, rejected, EventState::rejected).events)
        edit.events[id] = change;
    ScoringOptions options = scoring.options;
    options.scored.insert(finished.begin(), finished.end());
    edit.setOptions(scoring, options);
    return edit;
}

} // namespace nightscore
