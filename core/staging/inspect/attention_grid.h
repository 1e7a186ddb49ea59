#pragma once

#include "core/staging/inspect/attention.h"

namespace nightscore {

/// A window on an attention map, in no more cells than a screen has room for. A cell holds the largest weight
/// in it, and NaN where there is none.
struct AttentionGrid {
    static constexpr std::int64_t mostCells = 700;

    EpochRange rows;
    /// Source epochs, or their offsets from the row's epoch.
    std::int64_t firstColumn = 0;
    std::int64_t endColumn = 0;
    /// How many epochs a cell spans.
    std::int64_t rowStep = 1;
    std::int64_t columnStep = 1;
    std::int64_t columnCount = 0;
    /// Row after row.
    std::vector<float> cells;

    std::int64_t rowCount() const { return columnCount > 0 ? std::ssize(cells) / columnCount : 0; }

    /// Where the colours should end, so that a few large weights do not darken the rest.
    float brightWeight() const;

    /// The columns are those that the rows drew on.
    static AttentionGrid of(const AttentionMap& map, std::optional<std::int64_t> head, EpochRange rows,
                            bool byOffset);
};

/// 0 where `epoch` did not draw on `source`.
float weightBetween(const AttentionMap& map, std::optional<std::int64_t> head, Epoch epoch, Epoch source);

} // namespace nightscore
