#include "core/staging/published/published_network.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace nightscore {

std::vector<EpochRange> usableStretchesOf(std::span<const float> samples) {
    std::vector<EpochRange> stretches;
    for (Epoch epoch; epoch.index * offeredEpochSamples < samples.size(); ++epoch) {
        if (std::isnan(samples[epoch.index * offeredEpochSamples]))
            continue;
        if (stretches.empty() || stretches.back().end != epoch)
            stretches.push_back({.first = epoch, .end = epoch});
        ++stretches.back().end;
    }
    return stretches;
}

Probabilities probabilitiesOfLogits(const PerStage<float>& logits) {
    Probabilities shares{};
    std::ranges::transform(logits, shares.begin(), [highest = std::ranges::max(logits)](float logit) {
        return std::exp(logit - highest);
    });
    const float sum = std::reduce(shares.begin(), shares.end());
    for (float& share : shares)
        share /= sum;
    return shares;
}

} // namespace nightscore
