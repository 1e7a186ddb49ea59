#pragma once

#include "core/base/common/json.h"
#include "core/night/scoring/review_queue.h"
#include "core/staging/feedback/learner.h"

namespace nightscore {

/// A night whose scorer's stages are known, so that they can answer for that scorer.
struct ScoredNight {
    Learner learner;
    Hypnogram stages;
    /// Scored epochs that the model gave up on. They are `?` in `stages`.
    std::int64_t abstained = 0;
};

/// What simulated reviews came to, over the epochs that the scorer has staged. Counts are fractions where
/// they lie between two reviews.
struct ReviewOutcome {
    double epochs = 0;
    double reviewed = 0;
    /// Among the reviewed: answers that were made wrong, and wrong proposals that were accepted.
    double slips = 0;
    /// Among the unreviewed.
    double errors = 0;
    /// Of both kinds.
    double expectedErrors = 0;
    /// Epochs that end with another stage than the run gave.
    double changed = 0;
    /// What the queue had said, before the first answer, of the errors and the work to come.
    double forecastErrors = 0;
    double forecastReviewed = 0;

    double share() const { return reviewed / epochs; }
    double agreement() const { return 1 - (errors + slips) / epochs; }
    /// Empty where all were reviewed.
    std::optional<double> unreviewedAgreement() const;
    void add(const ReviewOutcome& other, double weight = 1);
};

struct SimulatedScorer {
    /// One answer in so many, by chance, is a neighbouring stage in place of the scorer's.
    std::optional<int> slipOneIn;
    /// How many of the wrong proposals are accepted all the same, by chance.
    int overlookedPercent = 0;
};

/// Follows the queue from the first epoch until it is empty.
ReviewOutcome simulateReview(const ScoredNight& night, const QueueRule& rule,
                             const SimulatedScorer& scorer = {});

struct ReviewTrial {
    /// Its limit or aim is varied, and it is tried with and without learning.
    QueueRule rule;
    bool byAim = false;
    SimulatedScorer scorer;
};

/// Agreement against the share reviewed, pooled over nights.
struct ReviewCurve {
    struct Point {
        /// The limit of confidence, or the aim.
        double setting = 0;
        ReviewOutcome outcome;
    };
    /// From no review to over a quarter of the epochs.
    std::vector<Point> points;

    /// On the line between the two nearest points. Empty beyond the last.
    std::optional<ReviewOutcome> at(double share) const;
};

struct ReviewCurves {
    ReviewCurve fixed;
    ReviewCurve learning;
    std::int64_t nights = 0;

    static Result<ReviewCurves> of(const std::vector<ScoredNight>& nights, const ReviewTrial& trial,
                                   const Progress& progress = {});
    Json toJson() const;
};

} // namespace nightscore
