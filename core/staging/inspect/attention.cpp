#include "core/staging/inspect/attention.h"

#include "core/base/common/numbers.h"
#include "core/base/common/table.h"

namespace nightscore {

std::vector<AttentionSource> sourcesOf(const AttentionMap& map, Epoch epoch,
                                       std::optional<std::int64_t> attentionHead) {
    const auto found = std::ranges::lower_bound(map.epochOfRow, epoch);
    if (found == map.epochOfRow.end() || *found != epoch)
        return {};
    const std::int64_t row = found - map.epochOfRow.begin();
    const std::int64_t rows = map.weights.shape[1];
    const std::int64_t columns = map.weights.shape[2];
    const std::int64_t heads = attentionHead ? 1 : map.headCount();
    std::vector<AttentionSource> sources;
    for (std::int64_t column = 0; column < columns; ++column) {
        const std::int64_t first = std::int64_t(map.firstSource[row]) + column * map.span;
        float sum = 0;
        for (std::int64_t i = 0; i < heads; ++i)
            sum += map.weights.values[(attentionHead.value_or(i) * rows + row) * columns + column];
        if (first >= 0 && first < rows)
            sources.push_back(
                {{map.epochOfRow[first], map.epochOfRow[std::min(first + map.span, rows) - 1] + 1},
                 sum / float(heads)});
    }
    return sources;
}

Result<const AttentionMap*> chooseAttention(const std::vector<AttentionMap>& maps,
                                            const AttentionChoice& choice) {
    if (maps.empty())
        return fail(
            Tr::tr("This head has no attention. Those that have are ra, transformer, rgflow and hmha."));
    QStringList offered;
    for (const AttentionMap& map : maps) {
        const std::int64_t attentionHead = choice.attentionHead.value_or(0);
        if (map.layer == choice.layer.value_or(maps.back().layer) &&
            (choice.stream.isEmpty() || map.stream == choice.stream) && attentionHead >= 0 &&
            attentionHead < map.headCount())
            return &map;
        offered += Tr::tr("layer %1, stream %2, heads 1 to %3")
                       .arg(map.layer + 1)
                       .arg(map.stream)
                       .arg(map.headCount());
    }
    return fail(Tr::tr("This model has no such attention. It has: %1.").arg(offered.join("; ")),
                Error::Kind::usage);
}

QByteArray attentionTable(const AttentionMap& map, std::optional<std::int64_t> attentionHead) {
    TableWriter table({"epoch", "source_epoch", "weight", "source_span"});
    for (const Epoch epoch : map.epochOfRow)
        for (const AttentionSource& source : sourcesOf(map, epoch, attentionHead))
            if (source.weight > 0)
                table.addRow({QString::number(numberOf(epoch)),
                              QString::number(numberOf(source.epochs.first)), formatNumber(source.weight),
                              QString::number(source.epochs.count())});
    return table.bytes();
}

} // namespace nightscore
