#include "core/staging/stager/smoothers.h"

#include <cmath>
#include <numeric>

namespace nightscore {
namespace {

using Rows = std::vector<Probabilities>;

Rows movingAverage(const Rows& rows, const Transitions& /*counts*/) {
    constexpr std::int64_t reach = 2;
    Rows smoothed(rows.size());
    for (std::int64_t row = 0; row < std::ssize(rows); ++row) {
        const std::int64_t first = std::max<std::int64_t>(0, row - reach);
        const std::int64_t end = std::min<std::int64_t>(std::ssize(rows), row + reach + 1);
        for (std::int64_t near = first; near < end; ++near)
            for (const Stage stage : scoredStages)
                smoothed[row][stage] += rows[near][stage] / float(end - first);
    }
    return smoothed;
}

Rows majorityVote(const Rows& rows, const Transitions& counts) {
    // A little of the probabilities breaks ties, and cannot outweigh a vote.
    constexpr float tieBreaker = 0.1F;
    Rows votes(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (const Stage stage : scoredStages)
            votes[row][stage] =
                tieBreaker * rows[row][stage] + (stage == likeliestOf(rows[row]) ? 1 - tieBreaker : 0);
    return movingAverage(votes, counts);
}

/// Each stage gets the weight of the best path through it, so the likeliest stages form the Viterbi path.
Rows viterbi(const Rows& rows, const Transitions& counts) {
    Transitions logStep{};
    for (std::size_t from = 0; from < stageCount; ++from)
        for (std::size_t to = 0; to < stageCount; ++to)
            logStep[from][to] =
                std::log((std::max(counts[from][to], 0.0) + 1) /
                         std::accumulate(counts[from].begin(), counts[from].end(), double(stageCount)));
    const auto evidence = [&](std::size_t row, std::size_t stage) {
        return std::log(rows[row][stage] + 1e-9);
    };
    std::vector<PerStage<double>> before(rows.size());
    std::vector<PerStage<double>> after(rows.size());
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const std::size_t back = rows.size() - 1 - row;
        before[row].fill(-HUGE_VAL);
        after[back].fill(-HUGE_VAL);
        for (std::size_t a = 0; a < stageCount; ++a)
            for (std::size_t b = 0; b < stageCount; ++b) {
                before[row][b] =
                    std::max(before[row][b], before[row - 1][a] + evidence(row - 1, a) + logStep[a][b]);
                after[back][a] =
                    std::max(after[back][a], after[back + 1][b] + evidence(back + 1, b) + logStep[a][b]);
            }
    }
    Rows smoothed(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        PerStage<double> path{};
        for (std::size_t stage = 0; stage < stageCount; ++stage)
            path[stage] = before[row][stage] + evidence(row, stage) + after[row][stage];
        const double best = std::ranges::max(path);
        std::ranges::transform(path, path.begin(), [best](double score) { return std::exp(score - best); });
        const double sum = std::accumulate(path.begin(), path.end(), 0.0);
        std::ranges::transform(path, smoothed[row].begin(),
                               [sum](double weight) { return float(weight / sum); });
    }
    return smoothed;
}

} // namespace

std::span<const Smoother> smoothers() {
    static constexpr std::array table{Smoother{"moving-average", movingAverage},
                                      Smoother{"majority-vote", majorityVote}, Smoother{"viterbi", viterbi}};
    return table;
}

} // namespace nightscore
