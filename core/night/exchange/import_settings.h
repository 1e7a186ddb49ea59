#pragma once

#include "core/night/exchange/codes.h"
#include "core/night/exchange/label_mapping.h"

namespace nightscore {

/// What the times of a table mean, where the file allows two readings.
enum class TimeMeaning : std::uint8_t {
    unstated,
    starts,
    /// Starts, and each stage holds until the next row.
    changes,
    /// Starts, and each stage lasts one step. What no row covers is unscored.
    epochs,
    ends,
    durations
};

/// Among values that have no times.
enum class EmptyLines : std::uint8_t { unstated, unscored, skipped };

/// All that a user can tell an import. What a file says of itself goes first, except for labels.
struct ImportSettings {
    /// Implicit, since a code table alone is the commonest setting.
    ImportSettings(StageCodes stageCodes = {}) : codes(std::move(stageCodes)) {}

    /// With the step.
    StageCodes codes;
    TimeMeaning times = TimeMeaning::unstated;
    /// Of a table's numbers whose heading names none.
    Time unit = std::chrono::seconds(1);
    EmptyLines emptyLines = EmptyLines::unstated;
    /// Such as windows-1252. Empty for Unicode.
    QString encoding;
    /// From 1, in a file that holds the work of several.
    std::optional<int> scorer;
    /// The heading of a table's column of stages, where it has several or an unusual one.
    QString stageColumn;
    LabelMapping labels;
};

} // namespace nightscore
