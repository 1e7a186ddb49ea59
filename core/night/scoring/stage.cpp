#include "core/night/scoring/stage.h"

#include <algorithm>
#include <span>

namespace nightscore {

QString nameOf(Stage stage) {
    constexpr std::array names{"W", "N1", "N2", "N3", "R", "?"};
    return names[std::size_t(stage)];
}

Stage likeliestOf(const Probabilities& probabilities) {
    return Stage(std::ranges::max_element(probabilities) - probabilities.begin());
}

std::vector<Bout> boutsOf(const Hypnogram& hypnogram) {
    std::vector<Bout> bouts;
    for (Epoch epoch; epoch < hypnogram.endEpoch(); ++epoch) {
        if (bouts.empty() || bouts.back().stage != hypnogram[epoch])
            bouts.push_back({hypnogram[epoch], {epoch, epoch}});
        ++bouts.back().epochs.end;
    }
    return bouts;
}

std::optional<EpochRange> sleepPeriodOf(const Hypnogram& hypnogram) {
    const auto first = std::ranges::find_if(hypnogram, isSleep);
    if (first == hypnogram.end())
        return {};
    const auto last = std::find_if(hypnogram.rbegin(), hypnogram.rend(), isSleep);
    return EpochRange{{first - hypnogram.begin()}, {hypnogram.rend() - last}};
}

Fragmentation fragmentationOf(const Hypnogram& hypnogram) {
    const std::vector<Bout> bouts = boutsOf(hypnogram);
    Fragmentation result;
    for (std::size_t i = 0; i < bouts.size(); ++i) {
        const Bout& bout = bouts[i];
        if (bout.stage == Stage::unscored)
            continue;
        const Stage before = i > 0 ? bouts[i - 1].stage : Stage::unscored;
        const Stage after = i + 1 < bouts.size() ? bouts[i + 1].stage : Stage::unscored;
        result.transitions += before != Stage::unscored ? 1 : 0;
        result.oneEpochBouts += bout.epochs.count() == 1 ? 1 : 0;
        if (bout.stage == Stage::wake && bout.epochs.count() <= 2 && isSleep(before) && isSleep(after))
            result.briefAwakenings.push_back(bout.epochs);
    }
    return result;
}

bool hasWakeIn(const Hypnogram& hypnogram, EpochRange epochs) {
    return std::ranges::count(std::span(hypnogram).subspan(epochs.first.index, epochs.count()), Stage::wake) >
           0;
}

} // namespace nightscore
