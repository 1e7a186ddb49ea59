#pragma once

#include "core/night/scoring/agreement.h"
#include "core/staging/stager/stager.h"
#include "core/staging/training/dataset.h"

namespace nightscore {

/// What a model's proposals came to, pooled over nights.
class Evaluation {
public:
    /// Stages the nights of `subjects`. `withCrops` also stages random half hours by themselves.
    Result<> add(const Stager& stager, const Dataset& dataset, const QStringList& subjects, bool withCrops,
                 const Progress& progress = {});
    void addNight(const QString& subject, const Hypnogram& reference,
                  const std::vector<Probabilities>& proposed, const QString& name = {});

    /// Scored epochs that were given no stage.
    void addAbstained(std::int64_t epochs) { abstained_ += epochs; }

    const Confusion& confusion() const { return all_; }
    /// The mean gap between confidence and accuracy, in 15 bins.
    double calibrationError() const;
    Json toJson() const;
    /// The scores of each night, intervals over subjects, and the confusion matrix with its labels.
    Json detailsToJson() const;

private:
    Result<> addCrops(const Stager& stager, const Dataset& dataset, const Dataset::Night& night,
                      const std::vector<Probabilities>& withinNight, const Progress& progress);
    void addBeta(const Dataset::Night& night, const LeadRun& run);
    Json betaToJson() const;
    /// The accuracy once a person has corrected the least confident quarter.
    double accuracyAfterReview() const;

    struct Guess {
        float confidence;
        bool right;
    };
    struct NightScore {
        QString name;
        QString subject;
        Confusion confusion;
    };
    struct BetaPairs {
        std::vector<double> wanted;
        std::vector<double> predicted;
    };

    /// By scored stage, and under `?` all together.
    std::map<Stage, BetaPairs> beta_;
    std::vector<Guess> guesses_;
    std::vector<NightScore> nights_;
    Confusion all_;
    Confusion sleepEdf20_;
    Confusion nearTransition_;
    Confusion awayFromTransition_;
    Confusion cropsAlone_;
    Confusion cropsWithinNight_;
    std::int64_t briefAwakenings_ = 0;
    std::int64_t briefAwakeningsKept_ = 0;

    std::int64_t abstained_ = 0;
};

} // namespace nightscore
