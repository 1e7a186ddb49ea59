#include "core/inspect/smoothing.h"

#include "core/base/table.h"

namespace nightscore {

SmoothingEffect SmoothingEffect::of(const Hypnogram& alone, const Hypnogram& smoothed,
                                    const Hypnogram& reviewed) {
    SmoothingEffect result{PerEpoch<Effect>(alone.size(), Effect::same), fragmentationOf(smoothed)};
    for (Epoch epoch; epoch < alone.endEpoch(); ++epoch) {
        if (alone[epoch] == smoothed[epoch])
            continue;
        result.effects[epoch] = Effect::changed;
        if (reviewed[epoch] != Stage::unscored && smoothed[epoch] == reviewed[epoch])
            result.effects[epoch] = Effect::fixed;
        else if (reviewed[epoch] != Stage::unscored && alone[epoch] == reviewed[epoch])
            result.effects[epoch] = Effect::broke;
    }
    for (const EpochRange& awakening : fragmentationOf(alone).briefAwakenings) {
        const auto hasWake = [&](const Hypnogram& stages) {
            return stages[awakening.first] == Stage::wake || stages[awakening.end - 1] == Stage::wake;
        };
        result.awakeningsLost += hasWake(smoothed) ? 0 : 1;
        result.realAwakeningsLost += !hasWake(smoothed) && hasWake(reviewed) ? 1 : 0;
    }
    return result;
}

QByteArray hypnogramTable(const std::vector<NamedHypnogram>& hypnograms) {
    QStringList headings{"epoch"};
    for (const NamedHypnogram& one : hypnograms)
        headings += asTextCell(one.name);
    TableWriter table(headings);
    for (Epoch epoch; !hypnograms.empty() && epoch < hypnograms.front().stages.endEpoch(); ++epoch) {
        QStringList cells{QString::number(numberOf(epoch))};
        for (const NamedHypnogram& one : hypnograms)
            cells += nameOf(one.stages[epoch]);
        table.addRow(cells);
    }
    return table.bytes();
}

} // namespace nightscore
