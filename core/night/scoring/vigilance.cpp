#include "core/night/scoring/vigilance.h"

#include <cmath>
#include <cstdlib>

namespace nightscore {

namespace {

double tune(const char* name, double usual) {
    const char* v = getenv(name);
    return v ? atof(v) : usual;
}
/// Of an accepted stage, by Bayes' rule: a right one is always accepted, and a wrong one unless it is caught.
double chanceOfBeingRight(double confidence, double shareCaught) {
    const double acceptedThoughWrong = (1 - confidence) * (1 - shareCaught);
    return acceptedThoughWrong > 0 ? confidence / (confidence + acceptedThoughWrong) : 1;
}

} // namespace

Vigilance::Vigilance(const PerEpoch<Label>& labels, const Proposal& run) {
    std::vector<double> accepted;
    for (Epoch epoch; epoch < std::min(labels.endEpoch(), run.stages.endEpoch()); ++epoch) {
        const Label label = labels[epoch];
        if (!label.isByPerson() || label.stage == Stage::unscored || run.stages[epoch] == Stage::unscored)
            continue;
        expectedErrors_ += 1 - run.confidenceAt(epoch);
        if (label.stage != run.stages[epoch])
            ++corrections_;
        else if (label.origin == Origin::reviewed)
            accepted.push_back(run.confidenceAt(epoch));
    }
    const double caught = expectedShareCaught();
    for (const double confidence : accepted)
        errorsAccepted_ += 1 - chanceOfBeingRight(confidence, caught);
}

double Vigilance::weightOfAcceptance(double confidence) const {
    if (corrections_ == 0)
        return 0;
    const double caught =
        std::pow(corrections_ / std::max(corrections_, tune("SLACK", 0.8) * expectedErrors_), tune("POW", 1));
    return caught * chanceOfBeingRight(confidence, caught);
}

double Vigilance::expectedShareCaught() const {
    // As if one error had been met and caught, so that the first few acceptances are believed.
    return std::min(1.0, (corrections_ + 1) / (tune("SLACK2", 0.8) * expectedErrors_ + 1));
}

} // namespace nightscore
