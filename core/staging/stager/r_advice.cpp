#include "core/staging/stager/r_advice.h"

#include "core/base/common/files.h"
#include "core/base/common/statistics.h"

namespace nightscore {

RCues RCues::of(float logTone, float logToneInNrem, float eyeMovements) {
    // A jerk or a yawn says no more than a raised tone does.
    constexpr float farthest = 1;
    return {.chin = std::clamp(logTone - logToneInNrem, -farthest, farthest),
            .eyes = std::log1p(eyeMovements)};
}

std::vector<RCues> rCuesOf(const Companions& companions, const std::vector<Epoch>& epochs,
                           const std::vector<Probabilities>& proposed) {
    constexpr std::size_t leastEpochs = 5;
    constexpr float leastAtonia = 0.05F;
    std::vector<float> inNrem;
    std::vector<float> inR;
    for (std::size_t row = 0; row < epochs.size(); ++row) {
        const float tone = companions.valueAt(chinToneColumn, epochs[row]);
        const Stage stage = likeliestOf(proposed[row]);
        if (std::isfinite(tone) && isSleep(stage))
            (stage == Stage::rem ? inR : inNrem).push_back(tone);
    }
    float usual = inNrem.size() >= leastEpochs ? quantileOf(inNrem, 0.5) : NAN;
    if (inR.size() >= leastEpochs && quantileOf(inR, 0.5) > usual - leastAtonia)
        usual = NAN;
    std::vector<RCues> cues;
    cues.reserve(epochs.size());
    for (const Epoch epoch : epochs)
        cues.push_back(RCues::of(companions.valueAt(chinToneColumn, epoch), usual,
                                 companions.valueAt(eyeMovementsColumn, epoch)));
    return cues;
}

Result<RAdvice> RAdvice::shipped() {
    const QString path = sharedDataPath("models/r-advice.json");
    ASSIGN_OR_RETURN(const QByteArray text, readTextFile(path));
    return readJson(text, [](const Json& json) { return Result<RAdvice>(json.get<RAdvice>()); })
        .map_error(naming(path));
}

double RAdvice::factorFor(const Probabilities& proposed, const RCues& cues) const {
    // The network has read the EOG too, so the cues are not all news to it.
    constexpr double weight = 0.5;
    constexpr double leastRival = 1e-9;
    const double ofWake = proposed[Stage::wake] + leastRival;
    const double ofNrem = proposed[Stage::n1] + proposed[Stage::n2] + proposed[Stage::n3] + leastRival;
    const double rivalsAfter =
        ofWake * std::exp(-weight * wake.at(cues)) + ofNrem * std::exp(-weight * nrem.at(cues));
    return std::clamp((ofWake + ofNrem) / rivalsAfter, 1 / largestFactor, largestFactor);
}

} // namespace nightscore
