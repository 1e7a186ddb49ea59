#pragma once

#include "core/base/common/tally.h"
#include "core/lab/cohort/shards.h"
#include "core/staging/stager/stager.h"

namespace nightscore {

struct BatchPlan {
    QString folder;
    QString outputFolder;
    QStringList leads;
    /// How many nights are worked on at once.
    int jobs = 1;
    Shard shard;
};

/// Stages each recording of the shard, and writes its tables and the summary. A night whose results are
/// there, from the same file and model, is not done again. What may be a recording and cannot be read is
/// named.
Result<Tally> runBatch(const BatchPlan& plan, const Stager& stager, const Progress& progress = {});

/// Joins the shards' summaries into `summary.csv`. Refuses while one is missing.
Result<> mergeSummaries(const QString& outputFolder);

} // namespace nightscore
