#pragma once

#include "core/staging/inspect/explainer.h"

#include <QElapsedTimer>

#include <random>

namespace nightscore::test {

/// How far the stage's probability falls, in the mean over epochs, when the whole night is staged again
/// without three of the epoch's reasons.
struct Faithfulness {
    double ofStrongest = 0;
    double ofRandom = 0;
    std::vector<double> milliseconds;

    static Result<Faithfulness> of(const Stager& stager, const std::vector<LeadRows>& leads, int epochs) {
        ASSIGN_OR_RETURN(const Staging staging, stager.stage(leads));
        ASSIGN_OR_RETURN(const Explainer explainer, Explainer::of(stager, leads, staging));
        const std::vector<Epoch> good = leads.front().goodEpochs();
        std::mt19937 random(std::uint32_t(good.size()));
        Faithfulness found;
        for (int i = 0; i < epochs; ++i) {
            const Epoch epoch = good[(2 * i + 1) * std::ssize(good) / epochs / 2];
            QElapsedTimer clock;
            clock.start();
            ASSIGN_OR_RETURN(const Explanation explanation, explainer.explain(epoch, staging.stages[epoch]));
            found.milliseconds.push_back(double(clock.elapsed()));
            std::vector<Reason> reasons = explanation.features;
            std::ranges::copy(explanation.neighbours, std::back_inserter(reasons));
            const auto withoutFirstThree = [&] {
                return explainer.probabilityWithout(explanation, {reasons.begin(), reasons.begin() + 3});
            };
            ASSIGN_OR_RETURN(const double whole, explainer.probabilityWithout(explanation, {}));
            std::ranges::sort(reasons, std::greater(), &Reason::effect);
            ASSIGN_OR_RETURN(const double withoutStrongest, withoutFirstThree());
            std::ranges::shuffle(reasons, random);
            ASSIGN_OR_RETURN(const double withoutRandom, withoutFirstThree());
            found.ofStrongest += (whole - withoutStrongest) / epochs;
            found.ofRandom += (whole - withoutRandom) / epochs;
        }
        return found;
    }
};

} // namespace nightscore::test
