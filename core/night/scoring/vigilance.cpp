#include "core/night/scoring/vigilance.h"

#include <cmath>

namespace nightscore {

namespace {

/// As a share of those expected. Whoever corrects so many is taken to have caught all.
constexpr double errorsOfAnEasyNight = 0.8;

/// Of an accepted stage, by Bayes' rule: a right one is always accepted, and a wrong one unless it is caught.
double chanceOfBeingRight(double confidence, double shareCaught) {
    const double acceptedThoughWrong = (1 - confidence) * (1 - shareCaught);
    return acceptedThoughWrong > 0 ? confidence / (confidence + acceptedThoughWrong) : 1;
}

} // namespace

Vigilance::Vigilance(const PerEpoch<Label>& labels, const Proposal& run, const std::set<Epoch>& accepted) {
    // How sure learning was then is not kept. This is usual in the queue.
    constexpr double confidenceOfLearned = 0.6;
    for (Epoch epoch; epoch < std::min(labels.endEpoch(), run.stages.endEpoch()); ++epoch) {
        const Label label = labels[epoch];
        if (!label.isByPerson() || label.stage == Stage::unscored || run.stages[epoch] == Stage::unscored)
            continue;
        const bool keepsRun = label.stage == run.stages[epoch];
        const bool keepsLearned = !keepsRun && accepted.contains(epoch);
        const double confidence = keepsLearned ? confidenceOfLearned : run.confidenceAt(epoch);
        expectedErrors_ += 1 - confidence;
        if (keepsRun || keepsLearned)
            acceptances_[epoch] = confidence;
        else
            ++corrections_;
    }
    for (const auto& [epoch, confidence] : acceptances_)
        if (labels[epoch].origin == Origin::reviewed)
            errorsAccepted_ += 1 - chanceOfBeingRight(confidence, expectedShareCaught());
}

double Vigilance::weightAt(Epoch epoch) const {
    const auto acceptance = acceptances_.find(epoch);
    if (acceptance == acceptances_.end())
        return 1;
    if (corrections_ == 0)
        return 0;
    const double caught = corrections_ / std::max(corrections_, errorsOfAnEasyNight * expectedErrors_);
    return caught * chanceOfBeingRight(acceptance->second, caught);
}

double Vigilance::expectedShareCaught() const {
    // As if some errors had been met and caught, so that the first few acceptances are believed.
    constexpr double inAdvance = 3;
    return std::min(1.0, (corrections_ + inAdvance) / (errorsOfAnEasyNight * expectedErrors_ + inAdvance));
}

double Vigilance::errorsPerLearnedDoubt() const {
    // Fitted to simulated reviews.
    constexpr double afterGoodLessons = 0.65;
    constexpr double afterPoorLessons = 1.4;
    constexpr double correctionsForHalf = 3;
    return std::lerp(1.0, std::lerp(afterPoorLessons, afterGoodLessons, expectedShareCaught()),
                     corrections_ / (corrections_ + correctionsForHalf));
}

} // namespace nightscore
