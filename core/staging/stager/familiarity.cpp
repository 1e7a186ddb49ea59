#include "core/staging/stager/familiarity.h"

#include "core/base/common/statistics.h"

namespace nightscore {

Signature signatureOf(const LeadRows& rows) {
    constexpr std::size_t steps = 3;
    const std::vector<Epoch> epochs = rows.goodEpochs();
    Signature signature{};
    for (std::size_t i = 0; i < signature.size(); ++i) {
        std::vector<float> values;
        for (const Epoch epoch : epochs) {
            const Features& features = rows.features[epoch];
            values.push_back(i < steps ? features[i + 2] - features[i + 1]
                                       : features[waveletBandCount + 1 + i - steps]);
        }
        signature[i] = quantileOf(values, 0.5);
    }
    return signature;
}

FamiliarRange FamiliarRange::of(const std::vector<Signature>& nights) {
    // A floor, so that a model from few nights does not find every other night strange.
    constexpr double leastDeviation = 0.1;
    FamiliarRange range;
    for (std::size_t i = 0; i < range.mean.size(); ++i) {
        std::vector<double> values(nights.size());
        std::ranges::transform(nights, values.begin(), [i](const Signature& night) { return night[i]; });
        range.mean[i] = meanOf(values);
        range.deviation[i] = std::hypot(std::sqrt(varianceOf(values)), leastDeviation);
    }
    return range;
}

double FamiliarRange::distanceTo(const Signature& signature) const {
    double distance = 0;
    for (std::size_t i = 0; i < mean.size(); ++i)
        distance = std::hypot(distance, (signature[i] - mean[i]) / deviation[i]);
    return distance;
}

bool fallsLikeEeg(const Signature& signature) {
    return signature[0] + signature[1] + signature[2] < -0.2;
}

} // namespace nightscore
