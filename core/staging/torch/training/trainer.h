#pragma once

#include "core/staging/model/model_file.h"
#include "core/staging/torch/training/adamw.h"
#include "core/staging/torch/training/corpus.h"

namespace nightscore::nn {

/// Trains a network pass by pass, and keeps the weights that did best on the validation nights. Each step's
/// random draws depend on the seed and the step's number alone, so a resumed run ends as an unbroken one
/// does.
class Trainer {
public:
    using Report = std::function<void(const Json&)>;

    Trainer(Network& network, Corpus& training, Corpus& validation);

    /// Continues from `checkpoint` if that file exists, and rewrites it after each pass.
    model::ModelFile run(const std::filesystem::path& checkpoint, const Report& report);

private:
    struct Standing {
        int64_t pass = 0;
        int64_t bestPass = 0;
        double bestLoss = std::numeric_limits<double>::max();
        double bestAccuracy = 0;
        double seconds = 0;
        NLOHMANN_DEFINE_TYPE_INTRUSIVE(Standing, pass, bestPass, bestLoss, bestAccuracy, seconds)
    };

    double step(int64_t number);
    double schedule(int64_t number) const;
    /// Returns the accuracy.
    double validate();
    /// Divides the best weights' logits by the temperature that suits the validation nights, and returns it.
    double calibrate();
    void save(const std::filesystem::path& checkpoint) const;
    void resume(const std::filesystem::path& checkpoint);

    Network& network_;
    Corpus& training_;
    Corpus& validation_;
    AdamW optimiser_;
    int64_t passes_;
    int64_t stepsPerPass_;
    Tensor stageWeights_;
    Standing standing_;
    Weights best_;
};

} // namespace nightscore::nn
