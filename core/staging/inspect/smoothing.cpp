#include "core/staging/inspect/smoothing.h"

#include "core/base/common/numbers.h"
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
    result.realAwakeningsLost = std::ranges::count_if(fragmentationOf(reviewed).briefAwakenings, isLost);
    Confusion confusion;
    confusion.add(reviewed, smoothed);
    result.kappa = confusion.kappa();
    return result;
}

std::array<std::int64_t, 8> countsOf(const SmoothingEffect& effect) {
    const auto count = [&](Effect kind) { return std::ranges::count(effect.effects, kind); };
    return {effect.fragmentation.transitions,
            effect.fragmentation.oneEpochBouts,
            std::ssize(effect.fragmentation.briefAwakenings),
            effect.awakeningsLost,
            effect.realAwakeningsLost,
            std::ssize(effect.effects) - count(Effect::same),
            count(Effect::fixed),
            count(Effect::broke)};
}

QByteArray smoothingTable(const std::vector<std::pair<QString, SmoothingEffect>>& effects) {
    TableWriter table({"model", "transitions", "one_epoch_bouts", "brief_awakenings", "awakenings_lost",
                       "real_awakenings_lost", "changed", "fixed", "broken", "kappa"});
    for (const auto& [name, effect] : effects) {
        QStringList cells{asTextCell(name)};
        for (const std::int64_t count : countsOf(effect))
            cells += QString::number(count);
        table.addRow(cells << formatNumber(effect.kappa.value_or(NAN)));
    }
    return table.bytes();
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
