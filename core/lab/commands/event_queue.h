#pragma once

#include "core/night/report/counting_time.h"
#include "core/night/scoring/edit.h"

namespace nightscore {

/// What a scoring's events are counted against.
struct EventGround {
    const Hypnogram& stages;
    /// As `NightTrends::ofHeader` gives them.
    NightTrends trends;
};

/// What is left to decide among a night's events, in the time that counts.
struct EventQueue {
    /// In the order of asking: what bounds the time that counts, findings, and then the candidates that
    /// settle most. Each answer changes those that follow.
    Events questions;
    /// The proposals that one step can accept. A finding is never among them.
    Events rest;
    /// That this scorer accepts each undecided candidate.
    std::map<EventId, double> chances;

    static EventQueue of(const Scoring& scoring, const EventGround& ground);
    /// Whether the proposal or near miss would count, were it accepted.
    static std::function<bool(const Event&)> countingIn(const Scoring& scoring, const EventGround& ground);

    bool holds(Family family) const;
};

/// The edit with all that follows from it, so that one undo takes it all back: the candidates change sides by
/// what it teaches, and a family whose queue it finishes counts as scored.
Edit withLessons(const Scoring& scoring, Edit edit, const EventGround& ground);

/// Adds an event that a person drew. It takes the place, and the traits, of the near miss under it.
Edit drawingEdit(const Scoring& scoring, Event drawn, Time span);

/// The families that detectors have proposed events of, or near misses.
std::set<Family> searchedFamiliesOf(const Scoring& scoring);

/// Accepts the rest of the queue, and has those families count as scored.
Edit acceptEventsEdit(const Scoring& scoring, const EventQueue& queue, const std::set<Family>& finished,
                      const std::set<EventId>& rejected = {});

} // namespace nightscore
