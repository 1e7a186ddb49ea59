#pragma once

#include "core/lab/cohort/results.h"
#include "core/lab/cohort/shards.h"
#include "core/night/exchange/document.h"
#include "core/staging/stager/nn_process.h"

namespace nightscore {

struct CohortPlan {
    CohortSettings settings;
    CohortMembers members;
    QString outputFolder;
    /// The table or the provenance that the plan is from. No result replaces them.
    QStringList inputs;
    /// How many nights are worked on at once.
    int jobs = threadCount();
    Shard shard;
    /// The run that this one repeats. What differs from it counts as a failure.
    std::optional<CohortRecord> repeated;

    /// From a folder, a table, or an earlier run's provenance, which brings its own settings.
    static Result<CohortPlan> of(const QString& source, CohortSettings settings,
                                 const Progress& progress = {});
};

/// Analyses the shard's nights, but for those whose results are there from the same inputs, and goes on past
/// a bad one. The only shard also writes the tables.
Result<Tally> runCohort(CohortPlan plan, NnProcess& nn, const Progress& progress = {});

/// The scoring of a member's files, read as that run read it. Its `format` names the files.
Result<ScoringDocument> scoringInCohort(const QString& outputFolder, const CohortMember& member,
                                        const Progress& progress = {});

bool holdsCohortShards(const QString& outputFolder);
/// Writes the tables from all shards' results. Refuses while one is missing.
Result<Tally> mergeCohort(const QString& outputFolder);

} // namespace nightscore
