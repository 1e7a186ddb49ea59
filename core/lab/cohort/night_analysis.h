#pragma once

#include "core/lab/cohort/dictionary.h"
#include "core/lab/cohort/night_scoring.h"
#include "core/lab/cohort/overview.h"

namespace nightscore {

/// All that one night adds to a cohort's results.
struct NightResult {
    /// Empty for a file that holds a scoring and no signals.
    std::map<QString, QByteArray> tables;
    NightOverview overview;
    Json identities;

    static NightResult ofFailure(const CohortMember& member, const CohortSettings& settings,
                                 const QString& error);
    NLOHMANN_DEFINE_TYPE_INTRUSIVE(NightResult, tables, overview, identities)
};

struct CohortModels {
    Stager stager;
    /// None without an audit.
    std::vector<Stager> audited;
};

Result<NightResult> analyseNight(const CohortMember& member, const NightScoring& night,
                                 const CohortSettings& settings, const CohortModels& models,
                                 const Progress& progress);

/// The cells that begin each of the night's rows.
Row whoseRowOf(const NightOverview& night);
Row& putAuditCounts(Row& row, const AuditCounts& counts);

} // namespace nightscore
