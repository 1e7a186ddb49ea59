#pragma once

#include "core/night/scoring/stage.h"
#include "core/staging/stager/lead_rows.h"

namespace nightscore {

/// CSV with `subject`, `epoch`, `stage`, the 19 features and the columns of `companions`. An epoch that
/// touches a gap has empty cells.
Result<QByteArray> featureTableOf(const Recording& recording, const Lead& lead, const QString& subject,
                                  const Hypnogram& stages, const CompanionSet& companions = {},
                                  const Progress& progress = {});

/// In capitals and without spaces. Else two spellings of one subject could land on both sides of a split.
QString subjectKey(const QString& subject);

struct FeatureTable {
    QString subject;
    /// Both count from the table's first epoch.
    Hypnogram stages;
    LeadRows rows;
};

/// Empty for a table of something else.
Result<std::optional<FeatureTable>> readFeatureTable(const QString& path);

} // namespace nightscore
