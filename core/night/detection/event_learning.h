#pragma once

#include "core/night/scoring/event.h"

#include <map>

namespace nightscore {

/// A candidate is proposed from this chance on. Under a half, since the unlikely events add up too: here the
/// proposals come out about as many as a scorer's events.
inline constexpr double proposalChance = 0.35;
/// Before any decision.
inline constexpr double mostChanceOfNearMiss = proposalChance - 0.01;

inline constexpr std::array learningFamilies{Family::breathing, Family::arousals};

/// What a person's decisions say of the night's other candidates of one family. It follows from the events
/// alone, so undoing a decision undoes its lesson.
class EventLearning {
public:
    /// `events` are all the night's, and have ids.
    EventLearning(const Events& events, Family family);

    /// That this scorer accepts each undecided candidate.
    std::map<EventId, double> chances() const;
    /// The proposals that are near misses now, and the reverse, in their new states.
    Events followers() const;
    /// The candidates that are still worth a key, those that settle most first.
    Events questions(const std::function<bool(const Event&)>& counts) const;

private:
    struct Candidate {
        Event event;
        double chance = 0;
        /// From being proposed or not, in deviations of what is known of it.
        double distance = 0;
        /// Whether learning may propose it.
        bool isFree = false;
        bool mayBeAsked = false;
    };

    std::vector<Candidate> undecided_;
    std::int64_t questionsLeft_ = 0;
};

} // namespace nightscore
