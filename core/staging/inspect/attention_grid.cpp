#include "core/staging/inspect/attention_grid.h"

#include "core/base/common/statistics.h"

#include <cmath>

namespace nightscore {

AttentionGrid AttentionGrid::of(const AttentionMap& map, std::optional<std::int64_t> head, EpochRange rows,
                                bool byOffset) {
    const auto stepFor = [](std::int64_t count) {
        return std::max<std::int64_t>(1, (count + mostCells - 1) / mostCells);
    };
    const auto eachSource = [&](const auto& visit) {
        for (Epoch epoch = rows.first; epoch < rows.end; ++epoch)
            for (const AttentionSource& source : sourcesOf(map, epoch, head)) {
                const Epoch origin = byOffset ? epoch : Epoch();
                visit(epoch, source.epochs.first - origin, source.epochs.end - origin, source.weight);
            }
    };
    AttentionGrid grid{rows, INT64_MAX, INT64_MIN, stepFor(rows.count())};
    eachSource([&](Epoch, std::int64_t first, std::int64_t end, float) {
        grid.firstColumn = std::min(grid.firstColumn, first);
        grid.endColumn = std::max(grid.endColumn, end);
    });
    if (grid.firstColumn > grid.endColumn)
        return {rows};
    grid.columnStep = stepFor(grid.endColumn - grid.firstColumn);
    grid.columnCount = (grid.endColumn - grid.firstColumn + grid.columnStep - 1) / grid.columnStep;
    grid.cells.assign(grid.columnCount * ((rows.count() + grid.rowStep - 1) / grid.rowStep), NAN);
    eachSource([&](Epoch epoch, std::int64_t first, std::int64_t end, float weight) {
        float* row = &grid.cells[(epoch - rows.first) / grid.rowStep * grid.columnCount];
        for (auto column = (first - grid.firstColumn) / grid.columnStep;
             column <= (end - 1 - grid.firstColumn) / grid.columnStep; ++column)
            row[column] = std::fmax(row[column], weight);
    });
    return grid;
}

float AttentionGrid::brightWeight() const {
    std::vector<float> weights;
    std::ranges::copy_if(cells, std::back_inserter(weights), [](float weight) { return weight > 0; });
    return weights.empty() ? 1 : quantileOf(weights, 0.995);
}

float weightBetween(const AttentionMap& map, std::optional<std::int64_t> head, Epoch epoch, Epoch source) {
    for (const AttentionSource& one : sourcesOf(map, epoch, head))
        if (one.epochs.contains(source))
            return one.weight;
    return 0;
}

} // namespace nightscore
