#include "core/staging/inspect/smoothing.h"

#include "core/base/common/table.h"
#include "core/night/scoring/agreement.h"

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
    const auto isLost = [&](EpochRange awakening) {
        return hasWakeIn(alone, awakening) && !hasWakeIn(smoothed, awakening);
    };
    result.awakeningsLost = std::ranges::count_if(fragmentationOf(alone).briefAwakenings, isLost);
    result.kappa = kappaBetween(reviewed, smoothed);
    return result;
}

std::optional<double> kappaBetween(const Hypnogram& reviewed, const Hypnogram& other) {
    Confusion confusion;
    confusion.add(reviewed, other);
    return confusion.kappa();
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
