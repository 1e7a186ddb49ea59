// RG-Flow: ordinary attention beside a stream that reads a coarse-grained sequence at a growing scale.

#include "core/staging/torch/heads/attention.h"

namespace nightscore::nn {
namespace {

class RgBlock : public torch::nn::Module {
public:
    struct Result {
        Tensor embeddings;
        Tensor scaleStream;
        Tensor ordinaryWeights;
        /// Over blocks of epochs.
        Tensor scaleWeights;
        /// sequences × heads × epochs, like `gate`.
        Tensor gamma;
        Tensor gate;
    };

    RgBlock(const Settings& settings, int64_t scale)
        : shape_(settings), scale_(scale), coarseOnly_(settings.text("variant") == "coarse_only"),
          threshold_(settings.number("entropy_threshold", 0, 1)),
          ordinary_(register_module("ordinary", std::make_shared<SelfAttention>(shape_.width, shape_.heads))),
          spinWeights_(register_parameter("spin_weights", torch::full({scale, 1}, 1.0 / double(scale)))),
          disentangle_(register_module(
              "disentangle",
              torch::nn::Linear(torch::nn::LinearOptions(embeddingWidth, shape_.width).bias(false)))),
          macro_(register_module("macro", torch::nn::Linear(shape_.width, shape_.width))),
          query_(register_module("query", torch::nn::Linear(embeddingWidth, shape_.width))),
          keyValue_(register_module("key_value", torch::nn::Linear(shape_.width, 2 * shape_.width))),
          output_(register_module(
              "output", std::make_shared<BlockOutput>(shape_.width, settings.count("hidden", 1, 4096)))) {
        if (!coarseOnly_)
            gamma_ = register_module("gamma", torch::nn::Linear(embeddingWidth, shape_.heads));
    }

    /// γ reads `original`, the encoder's embeddings, so that it describes the epoch and not its neighbours.
    Result forward(const Tensor& x, const Tensor& original) {
        Result result;
        const auto ordinary = ordinary_->forward(x);
        const auto keyValue = splitHeads(keyValue_(coarseGrained(x)), 2 * shape_.heads).chunk(2, 1);
        Tensor scores = scoresOf(splitHeads(query_(x), shape_.heads), keyValue[0]);
        if (!coarseOnly_) {
            result.gamma = gamma_(original).transpose(1, 2);
            scores = scores * torch::exp(result.gamma * -std::log(double(scale_))).unsqueeze(-1);
            const Tensor coupling = torch::sigmoid(scores);
            scores = scores * (1 - coupling * (1 - coupling));
            result.gate = bridgeGate(ordinary.weights);
        }
        result.ordinaryWeights = ordinary.weights;
        result.scaleWeights = scores.softmax(-1);
        result.scaleStream = result.scaleWeights.matmul(keyValue[1]);
        const Tensor bridged =
            coarseOnly_ ? result.scaleStream : result.gate.unsqueeze(-1) * result.scaleStream;
        result.embeddings = output_->forward(x, ordinary.values + bridged);
        return result;
    }

    /// Shares each block's weight among its epochs.
    Tensor perEpoch(const Tensor& scaleWeights) const {
        const int64_t epochs = scaleWeights.size(2);
        const Tensor block =
            torch::arange(epochs, scaleWeights.options().dtype(torch::kLong)).div(scale_, "floor");
        return scaleWeights.index_select(3, block) / (epochs - block * scale_).clamp_max(scale_);
    }

private:
    /// Φ = σ(W_macro · W_dis · Σt Vt · xt) for each block of `scale_` epochs; the last may be short.
    Tensor coarseGrained(const Tensor& x) {
        const int64_t padding = (scale_ - x.size(1) % scale_) % scale_;
        const Tensor blocks =
            torch::constant_pad_nd(x, {0, 0, 0, padding}).view({x.size(0), -1, scale_, x.size(2)});
        return torch::gelu(macro_(disentangle_((blocks * spinWeights_).sum(2))));
    }

    /// Opens where the ordinary attention is spread too widely to say much.
    Tensor bridgeGate(const Tensor& weights) const {
        constexpr double sharpness = 8;
        const double mostEntropy = std::log(std::max(2.0, double(weights.size(-1))));
        const Tensor entropy = (weights * torch::log(weights + 1e-9)).sum(-1) / -mostEntropy;
        return torch::sigmoid((entropy - threshold_) * sharpness);
    }

    AttentionShape shape_;
    int64_t scale_;
    bool coarseOnly_;
    double threshold_;
    std::shared_ptr<SelfAttention> ordinary_;
    Tensor spinWeights_;
    torch::nn::Linear disentangle_;
    torch::nn::Linear macro_;
    torch::nn::Linear query_;
    torch::nn::Linear keyValue_;
    std::shared_ptr<BlockOutput> output_;
    torch::nn::Linear gamma_{nullptr};
};

Tensor normalisedGram(const Tensor& stream) {
    const Tensor rows = mergeHeads(stream);
    const Tensor unit = rows * (rows.square().sum(-1, true) + 1e-8).rsqrt();
    return unit.matmul(unit.transpose(1, 2));
}

class RgFlowHead final : public Head {
public:
    explicit RgFlowHead(const Settings& settings) {
        int64_t scale = settings.count("first_scale", 2, 16);
        for (int64_t layer = 0; layer < settings.count("layers", 2, 5); ++layer) {
            blocks_.push_back(
                register_module("block" + std::to_string(layer), std::make_shared<RgBlock>(settings, scale)));
            scale *= settings.count("scale_ratio", 1, 4);
        }
        if (settings.choice("variant", {"full", "coarse_only"}) == "full")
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
                                        .weights = blocks_[layer]->perEpoch(result.scaleWeights)});
        }
        if (betaLine_.defined())
            addFlow(results, output);
        return output;
    }

private:
    void addFlow(const std::vector<RgBlock::Result>& results, HeadOutput& output) const {
        std::vector<Tensor> gammas;
        std::vector<Tensor> gates;
        std::vector<Tensor> grams;
        for (const RgBlock::Result& result : results) {
            gammas.push_back(result.gamma);
            gates.push_back(result.gate);
            grams.push_back(normalisedGram(result.scaleStream));
        }
        const Tensor gamma = torch::cat(gammas, 1).mean(1);
        output.traces = {{"gamma", gamma},
                         {"beta_predicted", betaLine_[0] + betaLine_[1] * gamma},
                         {"gate", torch::cat(gates, 1).mean(1)}};
        output.drift = torch::stack(grams).diff(1, 0).square().mean();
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
