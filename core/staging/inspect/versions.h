#pragma once

#include "core/staging/stager/stager.h"

namespace nightscore {

/// One way to stage a stretch of a run again.
struct Version {
    /// Which of the sets of rows it takes.
    std::size_t set = 0;
    /// Rows of the stretch whose content the head does not get: it gets the night's average instead.
    std::vector<std::int64_t> blanks;
    bool withAdvice = true;
};

struct Versions {
    /// In the rows of the run.
    std::int64_t firstRow = 0;
    std::int64_t rowCount = 0;
    /// Each holds the stretch's rows, as they are or altered.
    std::vector<std::vector<float>> sets;
    std::vector<Version> versions;

    /// With the stretch as it is for its first set.
    static Versions ofStretch(const LeadRun& run, std::int64_t firstRow, std::int64_t rowCount);
    /// For each version, each row's probabilities. The night's scale stays that of the run.
    Result<std::vector<std::vector<Probabilities>>> stage(const Stager& stager, const LeadRun& run,
                                                          const Progress& progress = {}) const;
};

/// The log of the stage's odds, which still tells reasons apart where its probability is all but 1.
double logOddsOf(const Probabilities& row, Stage stage);

} // namespace nightscore
