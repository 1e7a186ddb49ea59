#include "core/night/scoring/review_queue.h"

#include "core/night/scoring/vigilance.h"

#include <cmath>
#include <set>

namespace nightscore {
namespace {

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

/// The chance that the proposed stage is wrong. `?` proposes nothing, so it is no error.
double doubtAt(const Proposal& proposal, Epoch epoch) {
    return proposal.stages[epoch] == Stage::unscored ? 0 : 1 - proposal.confidenceAt(epoch);
}

/// The errors that remain of `all` once those of `reviewed` have been looked at.
double errorsLeft(double all, double reviewed, const QueueRule& rule) {
    if (all <= reviewed)
        return 0;
    const double unseen = all - reviewed;
    if (!rule.learns)
        return unseen;
    // Fitted to simulated reviews: the first lessons mend most, and some errors no lesson reaches.
    constexpr double beyondLessons = 0.4;
    constexpr double steepness = 5;
    return unseen * std::lerp(std::pow(unseen / all, steepness), 1.0, beyondLessons);
}

} // namespace

ReviewQueue ReviewQueue::of(const Scoring& scoring, const Proposal& proposal, const QueueRule& rule,
                            const TimeSet& gaps, const std::set<Epoch>& accepted) {
    const std::set<Epoch> landmarks =
        rule.withLandmarks ? landmarksOf(scoring.hypnogram(proposal.stages)) : std::set<Epoch>();
    ReviewQueue queue{.order = rule.order};
    std::vector<std::pair<float, Epoch>> byConfidence;
    double queuedDoubt = 0;
    const auto add = [&](Epoch epoch) {
        queue.epochs.push_back(epoch);
        queuedDoubt += doubtAt(proposal, epoch);
    };
    for (Epoch epoch; epoch < std::min(scoring.labels.endEpoch(), proposal.stages.endEpoch()); ++epoch) {
        if (gaps.overlaps(rangeOf(epoch)))
            continue;
        const Label label = scoring.labels[epoch];
        if ((label.isOpen() ? proposal.stages[epoch] : label.stage) != Stage::unscored)
            ++queue.stagedEpochs;
        if (!label.isByPerson())
            queue.expectedErrors += doubtAt(proposal, epoch);
        if (!label.isOpen())
            continue;
        if (landmarks.contains(epoch))
            add(epoch);
        else if (rule.aim || proposal.confidenceAt(epoch) < rule.doubtBelow)
            byConfidence.emplace_back(proposal.confidenceAt(epoch), epoch);
    }

    const auto meetsTheAim = [&] {
        return rule.aim && errorsLeft(queue.expectedErrors, queuedDoubt, rule) <=
                               (1 - *rule.aim) * double(queue.stagedEpochs);
    };
    std::ranges::sort(byConfidence);
    for (const auto& [confidence, epoch] : byConfidence) {
        // An epoch that could not be staged needs a person whatever the aim.
        if (proposal.stages[epoch] != Stage::unscored && meetsTheAim())
            break;
        add(epoch);
    }
    // No queue asks again for what was accepted, so the aim is met without those errors.
    const Vigilance vigilance(scoring.labels, proposal, accepted);
    const double errorsPerDoubt = rule.learns ? vigilance.errorsPerLearnedDoubt() : 1;
    const double doubtAfter =
        std::lerp(queue.expectedErrors, errorsLeft(queue.expectedErrors, queuedDoubt, rule),
                  vigilance.expectedShareCaught());
    queue.expectedErrorsAfter = vigilance.errorsAccepted() + errorsPerDoubt * doubtAfter;
    queue.expectedErrors = vigilance.errorsAccepted() + errorsPerDoubt * queue.expectedErrors;
    if (rule.order == QueueOrder::inTime)
        std::ranges::sort(queue.epochs);
    return queue;
}

ReviewQueue ReviewQueue::of(const Scoring& scoring, const Proposal& proposal, double doubtBelow,
                            const TimeSet& gaps) {
    return of(scoring, proposal, QueueRule{.order = QueueOrder::leastSureFirst, .doubtBelow = doubtBelow},
              gaps);
}

std::optional<Epoch> ReviewQueue::after(Epoch current) const {
    if (epochs.empty())
        return {};
    if (order == QueueOrder::inTime) {
        const auto later = std::ranges::upper_bound(epochs, current);
        return later == epochs.end() ? epochs.front() : *later;
    }
    const auto place = std::ranges::find(epochs, current);
    return place == epochs.end() || place + 1 == epochs.end() ? epochs.front() : *(place + 1);
}

std::optional<Epoch> ReviewQueue::afterAnswering(Epoch answered) const {
    return after(order == QueueOrder::inTime ? answered - lookBack - 1 : answered);
}

} // namespace nightscore
