// RG-Flow as its paper has it: it coarse-grains the samples within an epoch, and each attention head has one
// γ.

#include "core/staging/torch/encoders/waveform.h"
#include "core/staging/torch/heads/rg_block.h"

namespace nightscore::nn {
namespace {

class RgFlowEncoder final : public WaveformEncoder {
public:
    explicit RgFlowEncoder(const Settings& settings)
        : patch_(settings.count("patch", 10, 150)),
          patches_(register_module("patches", torch::nn::Linear(patch_, embeddingWidth))),
          blocks_(RgBlock::stack(*this, settings, "encoder_", RgBlock::Gamma::attentionHead)),
          norm_(register_module("norm", torch::nn::LayerNorm(std::vector{embeddingWidth}))) {
        if (int64_t{model::epochSamples} % patch_ != 0)
            throw std::invalid_argument("the setting patch must divide the epoch's 3000 samples");
    }

    Tensor forward(const Tensor& inputs) override {
        Tensor x = torch::gelu(patches_(inputs.unflatten(1, {-1, patch_})));
        std::vector<RgBlock::Result> results;
        results.reserve(blocks_.size());
        for (const auto& block : blocks_)
            x = results.emplace_back(block->forward(x, {})).embeddings;
        drift_ = is_training() ? driftOf(results) : Tensor();
        return norm_(x.mean(1));
    }

    Tensor drift() const override { return drift_; }

private:
    /// How many samples make one place of the sequence.
    int64_t patch_;
    torch::nn::Linear patches_;
    std::vector<std::shared_ptr<RgBlock>> blocks_;
    torch::nn::LayerNorm norm_;
    Tensor drift_;
};

} // namespace

EncoderKind rgFlowEncoderKind() {
    return {.name = "rgflow",
            .defaults = {{"patch", 50},
                         {"encoder_layers", 2},
                         {"encoder_heads", 4},
                         {"encoder_head_width", 16},
                         {"encoder_hidden", 64},
                         {"encoder_first_scale", 4},
                         {"encoder_scale_ratio", 2},
                         {"encoder_entropy_threshold", 0.5},
                         {"beta_weight", 0.3},
                         {"drift_weight", 0.05},
                         {"window", 10},
                         {"batch_epochs", 40},
                         {"learning_rate", 1e-3},
                         {"attention_learning_rate", 1e-3},
                         {"rare_stage_boost", 0},
                         {"excerpt_share", 0},
                         {"fragmented_share", 0}},
            .make = construct<Encoder, RgFlowEncoder>,
            .learnsBeta = true};
}

} // namespace nightscore::nn
