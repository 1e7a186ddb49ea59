// RG-Flow over epochs, with a γ for each.

#include "core/staging/torch/heads/rg_block.h"

namespace nightscore::nn {
namespace {

class RgFlowHead final : public Head {
public:
    explicit RgFlowHead(const Settings& settings) {
        const bool flows = settings.choice("variant", {"full", "coarse_only"}) == "full";
        blocks_ = RgBlock::stack(*this, settings, "", flows ? RgBlock::Gamma::place : RgBlock::Gamma::none);
        if (flows)
            betaLine_ = register_parameter("beta_line", torch::tensor({2.0F, 1.5F}));
    }

    HeadOutput forward(const Tensor& embeddings) override {
        HeadOutput output{embeddings};
        std::vector<RgBlock::Result> results;
        for (int64_t layer = 0; layer < std::ssize(blocks_); ++layer) {
            const auto& result = results.emplace_back(blocks_[layer]->forward(output.embeddings, embeddings));
            output.embeddings = result.embeddings;
            if (is_training())
                continue;
            output.attention.push_back(
                {.layer = layer, .stream = "ordinary", .weights = result.ordinaryWeights});
            output.attention.push_back({.layer = layer,
                                        .stream = "scale",
                                        .weights = blocks_[layer]->perPlace(result.scaleWeights)});
        }
        if (betaLine_.defined())
            addFlow(results, output);
        return output;
    }

private:
    void addFlow(const std::vector<RgBlock::Result>& results, HeadOutput& output) const {
        std::vector<Tensor> gammas;
        std::vector<Tensor> gates;
        for (const RgBlock::Result& result : results) {
            gammas.push_back(result.gamma);
            gates.push_back(result.gate);
        }
        const Tensor gamma = torch::cat(gammas, 1).mean(1);
        output.traces = {{"gamma", gamma},
                         {"beta_predicted", betaLine_[0] + betaLine_[1] * gamma},
                         {"gate", torch::cat(gates, 1).mean(1)}};
        output.drift = driftOf(results);
    }

    std::vector<std::shared_ptr<RgBlock>> blocks_;
    /// Intercept and slope of β on γ.
    Tensor betaLine_;
};

} // namespace

HeadKind rgflowKind() {
    return {"rgflow",
            Reach::window,
            {{"window", 32},
             {"layers", 2},
             {"heads", 4},
             {"head_width", 16},
             {"hidden", 64},
             {"first_scale", 4},
             {"scale_ratio", 2},
             {"entropy_threshold", 0.5},
             {"beta_weight", 0.3},
             {"drift_weight", 0.05},
             {"variant", "full"}},
            construct<Head, RgFlowHead>};
}

} // namespace nightscore::nn
