#pragma once

#include "core/night/scoring/stage.h"
#include "core/staging/feedback/description.h"

namespace nightscore {

/// A feature table as a night to stage and to review, with one epoch for each row.
struct TableNight {
    LeadRows lead;
    /// With the table's EOG and occipital columns, where it has them.
    NightDescription description;
    /// The table's stage column, for judging a review. Nothing else here depends on it.
    Hypnogram stages;
    /// What the table's epoch column says of each row.
    PerEpoch<std::int64_t> numbers;
};

/// Whether the file's name says that it is text, and so no recording.
bool isTableName(const QString& path);

Result<TableNight> readTableNight(const QString& path);

} // namespace nightscore
