#pragma once

#include "core/night/scoring/scoring.h"

#include <random>

namespace nightscore::test {

/// Synthetic: one a minute, all near the threshold whatever their traits.
inline Scoring madeUpCandidates(int count, EventType type = EventType::hypopnea, std::size_t traits = 3) {
    std::mt19937 random{std::uint32_t(count)};
    Scoring scoring;
    for (EventId id = 1; id <= count; ++id) {
        const bool isProposed = id % 2 == 1;
        Event& event =
            scoring.events[id] = {.type = type,
                                  .onset = std::chrono::minutes(id - 1),
                                  .duration = std::chrono::seconds(15),
                                  .state = isProposed ? EventState::proposed : EventState::nearMiss,
                                  .id = id,
                                  .details = {.confidence = isProposed ? 0.4 : 0.3}};
        while (event.details.traits.size() < traits)
            event.details.traits.push_back(float(random() % 1000) / 1000);
    }
    return scoring;
}

/// The taste of a made-up scorer.
inline bool isWantedCandidate(const Event& event) {
    return event.details.traits.front() > 0.5F;
}

} // namespace nightscore::test
