#pragma once

#include "core/night/scoring/proposal.h"
#include "core/night/scoring/scoring.h"
#include "core/staging/feedback/description.h"

#include <random>

namespace nightscore::test {

/// A synthetic night as learning sees it. It backs no figure of accuracy.
struct MadeUpRun {
    Hypnogram truth;
    Proposal run;
    NightDescription description;

    /// Bouts of 30 epochs go through the stages in turn. The model takes every R for N1, and is unsure of it.
    static MadeUpRun of(std::int64_t epochs, unsigned seed = 1) {
        constexpr std::int64_t bout = 30;
        constexpr int measures = 40;
        std::mt19937 random(seed);
        std::normal_distribution<float> noise;
        MadeUpRun night;
        for (std::int64_t index = 0; index < epochs; ++index) {
            const Stage stage = scoredStages[index / bout % stageCount];
            Probabilities row{{0.02F, 0.02F, 0.02F, 0.02F, 0.02F}};
            const float moved = stage == Stage::rem ? 0.3F : std::min(0.4F, 0.1F * std::abs(noise(random)));
            row[stage == Stage::rem ? Stage::n1 : stage] += 0.9F - moved;
            row[stage == Stage::rem ? Stage::rem : Stage::n2] += moved;
            night.truth.push_back(stage);
            night.run.stages.push_back(likeliestOf(row));
            night.run.probabilities.push_back(row);
        }
        for (int measure = 0; measure < measures; ++measure) {
            PerStage<float> means{};
            std::ranges::generate(means, [&] { return 2 * noise(random); });
            PerEpoch<float> values;
            for (const Stage stage : night.truth)
                values.push_back(means[stage] + noise(random));
            night.description.add(MeasureKind(measure % (int(MeasureKind::chin) + 1)), std::move(values));
        }
        return night;
    }

    /// The true stages of `count` epochs, chosen by chance.
    PerEpoch<Label> reviewed(std::size_t count, unsigned seed = 1) const {
        std::vector<Origin> origins(truth.size(), Origin::open);
        std::fill_n(origins.begin(), count, Origin::reviewed);
        std::shuffle(origins.begin(), origins.end(), std::mt19937(seed));
        PerEpoch<Label> labels(truth.size());
        for (Epoch epoch; epoch < labels.endEpoch(); ++epoch)
            if (origins[epoch.index] == Origin::reviewed)
                labels[epoch] = {.stage = truth[epoch], .origin = Origin::reviewed};
        return labels;
    }
};

} // namespace nightscore::test
