#include "core/scoring/review_queue.h"

#include <set>

namespace nightscore {

namespace {

/// The report's latencies rest on these, however sure the model is.
std::set<Epoch> landmarksOf(const Hypnogram& stages) {
    std::set<Epoch> landmarks;
    if (const auto sleep = sleepPeriodOf(stages))
        landmarks = {sleep->first - 1, sleep->first};
    for (const Bout& bout : boutsOf(stages))
        if (bout.stage == Stage::rem)
            landmarks.insert(
                {bout.epochs.first - 1, bout.epochs.first, bout.epochs.end - 1, bout.epochs.end});
    return landmarks;
}

} // namespace

ReviewQueue ReviewQueue::of(const Scoring& scoring, const Proposal& proposal, double doubtBelow,
                            const TimeSet& gaps) {
    const std::set<Epoch> landmarks = landmarksOf(scoring.hypnogram(proposal.stages));
    ReviewQueue queue;
    for (Epoch epoch; epoch < std::min(scoring.labels.endEpoch(), proposal.stages.endEpoch()); ++epoch) {
        if (scoring.labels[epoch].isByPerson() || gaps.overlaps(rangeOf(epoch)))
            continue;
        const double doubt = proposal.stages[epoch] == Stage::unscored ? 0 : 1 - proposal.confidenceAt(epoch);
        queue.expectedErrors += doubt;
        if (scoring.labels[epoch].isOpen() &&
            (landmarks.contains(epoch) || proposal.confidenceAt(epoch) < doubtBelow))
            queue.epochs.push_back(epoch);
        else
            queue.expectedErrorsAfter += doubt;
    }
    std::ranges::stable_sort(queue.epochs, {}, [&](Epoch epoch) {
        return landmarks.contains(epoch) ? -1 : proposal.confidenceAt(epoch);
    });
    return queue;
}

std::optional<Epoch> ReviewQueue::after(Epoch current) const {
    if (epochs.empty())
        return {};
    const auto place = std::ranges::find(epochs, current);
    return place == epochs.end() || place + 1 == epochs.end() ? epochs.front() : *(place + 1);
}

} // namespace nightscore
