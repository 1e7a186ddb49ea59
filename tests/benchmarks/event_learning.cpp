// Times what follows a decision on an event, on synthetic candidates. The target is 30 ms.
#include "core/base/common/statistics.h"
#include "core/lab/commands/event_queue.h"
#include "core/night/scoring/decisions.h"
#include "tests/support/made_up_candidates.h"

#include <ctime>
#include <iostream>

namespace nightscore::test {
namespace {

/// The edit with its lessons, and the next question. In processor time, which other programs' load does not
/// change.
void timeDecisions(int candidates) {
    constexpr std::size_t traits = 15;
    Scoring scoring = madeUpCandidates(candidates, EventType::hypopnea, traits);
    const Hypnogram stages(2 * std::size_t(candidates), Stage::n2);
    std::vector<double> spent;
    for (Events asked = EventQueue::of(scoring, {stages}).questions; !asked.empty();) {
        Event decided = asked.front();
        decided.state = isWantedCandidate(decided) ? EventState::confirmed : EventState::rejected;
        const std::clock_t start = std::clock();
        withLessons(scoring, decisionEdit(scoring, {}, decided), {stages}).applyTo(scoring);
        asked = EventQueue::of(scoring, {stages}).questions;
        spent.push_back(1000 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::cout << candidates << " candidates: median " << quantileOf(spent, 0.5) << " ms, slowest "
              << quantileOf(spent, 1) << " ms\n";
}

} // namespace
} // namespace nightscore::test

int main() {
    for (const int candidates : {700, 1500})
        nightscore::test::timeDecisions(candidates);
}
