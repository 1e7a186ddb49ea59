#pragma once

#include "core/staging/training/train.h"

namespace nightscore {

/// One row of an experiment: a cross-validated configuration, with one result for each seed.
struct Trial {
    QString label;
    Json settings;
    std::int64_t epochsPerSubject = 0;
    std::vector<Json> results;

    /// Over the seeds. `field` is a JSON pointer; NaN where the results lack it.
    double mean(const char* field) const;
    double deviation(const char* field) const;
};

struct Experiment {
    QString name;
    QString title;
    int seeds = 1;
    std::vector<Trial> trials;
};

/// The comparison of heads, and each paper's own experiments, not yet run.
std::vector<Experiment> plannedExperiments();

/// Fills in the results. Each is kept in the plan's work folder, so none is computed twice.
Result<> runExperiment(Experiment& experiment, NnProcess& nn, const Dataset& dataset, int folds,
                       const TrainingPlan& common, const Progress& progress = {});

QByteArray experimentTable(const Experiment& experiment);

} // namespace nightscore
