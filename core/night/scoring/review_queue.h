#pragma once

#include "core/night/scoring/proposal.h"
#include "core/night/scoring/scoring.h"

namespace nightscore {

enum class QueueOrder : std::uint8_t { inTime, leastSureFirst };

/// Which proposals a person should look at, and in which order.
struct QueueRule {
    /// In time, since the staging rules depend on what came before.
    QueueOrder order = QueueOrder::inTime;
    /// An epoch is doubtful where its confidence is under this.
    double doubtBelow = 0.7;
    /// In place of that limit: the share of the night that should agree with the scorer in the end.
    std::optional<double> aim;
    /// Whether the proposal learns from each answer, which then mends other epochs too.
    bool learns = false;
    /// Sleep onset and the borders of R, on which the report's latencies rest however sure the model is.
    bool withLandmarks = true;
};

/// The proposals that a person should look at.
struct ReviewQueue {
    /// How far an answer may send the scorer back, to a doubt that it has raised.
    static constexpr std::int64_t lookBack = 10;

    /// In time order; or the landmarks in time order, and then the least confident first.
    std::vector<Epoch> epochs;
    QueueOrder order = QueueOrder::inTime;
    /// Among all proposals that nobody has reviewed, by their confidence, and among those that were accepted,
    /// by the scorer's vigilance.
    double expectedErrors = 0;
    /// The same once the queue is done.
    double expectedErrorsAfter = 0;
    /// The epochs with a stage, by a person or proposed, among which those errors lie.
    std::int64_t stagedEpochs = 0;

    /// `gaps` hold nothing to look at. `accepted` is as `Vigilance` takes it.
    static ReviewQueue of(const Scoring& scoring, const Proposal& proposal, const QueueRule& rule,
                          const TimeSet& gaps, const std::set<Epoch>& accepted = {});
    /// The least sure first, under a limit of confidence.
    static ReviewQueue of(const Scoring& scoring, const Proposal& proposal, double doubtBelow,
                          const TimeSet& gaps);

    bool holds(Epoch epoch) const { return std::ranges::find(epochs, epoch) != epochs.end(); }
    /// Where to go from `current` without answering it. After the last comes the first.
    std::optional<Epoch> after(Epoch current) const;
    /// Where to go once `answered` has its label. Ask the queue that already knows of that label.
    std::optional<Epoch> afterAnswering(Epoch answered) const;
};

} // namespace nightscore
