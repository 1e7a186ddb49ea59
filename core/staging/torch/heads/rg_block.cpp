#include "core/staging/torch/heads/rg_block.h"

namespace nightscore::nn {
namespace {

Tensor normalisedGram(const Tensor& stream) {
    const Tensor rows = mergeHeads(stream);
    const Tensor unit = rows * (rows.square().sum(-1, true) + 1e-8).rsqrt();
    return unit.matmul(unit.transpose(1, 2));
}

} // namespace

std::vector<std::shared_ptr<RgBlock>> RgBlock::stack(torch::nn::Module& owner, const Settings& settings,
                                                     const std::string& prefix, Gamma gamma) {
    std::vector<std::shared_ptr<RgBlock>> blocks;
    int64_t scale = settings.count(prefix + "first_scale", 2, 16);
    for (int64_t layer = 0; layer < settings.count(prefix + "layers", 2, 5); ++layer) {
        blocks.push_back(owner.register_module("block" + std::to_string(layer),
                                               std::make_shared<RgBlock>(settings, prefix, scale, gamma)));
        scale *= settings.count(prefix + "scale_ratio", 1, 4);
    }
    return blocks;
}

RgBlock::RgBlock(const Settings& settings, const std::string& prefix, int64_t scale, Gamma gamma)
    : shape_(settings, prefix), scale_(scale), coarseOnly_(gamma == Gamma::none),
      threshold_(settings.number(prefix + "entropy_threshold", 0, 1)),
      ordinary_(register_module("ordinary", std::make_shared<SelfAttention>(shape_.width, shape_.heads))),
      spinWeights_(register_parameter("spin_weights", torch::full({scale, 1}, 1.0 / double(scale)))),
      disentangle_(register_module(
          "disentangle",
          torch::nn::Linear(torch::nn::LinearOptions(embeddingWidth, shape_.width).bias(false)))),
      macro_(register_module("macro", torch::nn::Linear(shape_.width, shape_.width))),
      query_(register_module("query", torch::nn::Linear(embeddingWidth, shape_.width))),
      keyValue_(register_module("key_value", torch::nn::Linear(shape_.width, 2 * shape_.width))),
      output_(register_module("output", std::make_shared<BlockOutput>(
                                            shape_.width, settings.count(prefix + "hidden", 1, 4096)))) {
    if (gamma == Gamma::place)
        gammaOfPlace_ = register_module("gamma", torch::nn::Linear(embeddingWidth, shape_.heads));
    else if (gamma == Gamma::attentionHead)
        gammaOfHead_ = register_parameter("gamma", torch::zeros({shape_.heads}));
}

RgBlock::Result RgBlock::forward(const Tensor& x, const Tensor& original) {
    Result result;
    const auto ordinary = ordinary_->forward(x);
    const auto keyValue = splitHeads(keyValue_(coarseGrained(x)), 2 * shape_.heads).chunk(2, 1);
    Tensor scores = scoresOf(splitHeads(query_(x), shape_.heads), keyValue[0]);
    if (!coarseOnly_) {
        result.gamma =
            gammaOfHead_.defined() ? gammaOfHead_.view({1, -1, 1}) : gammaOfPlace_(original).transpose(1, 2);
        scores = scores * torch::exp(result.gamma * -std::log(double(scale_))).unsqueeze(-1);
        const Tensor coupling = torch::sigmoid(scores);
        scores = scores * (1 - coupling * (1 - coupling));
        result.gate = bridgeGate(ordinary.weights);
    }
    result.ordinaryWeights = ordinary.weights;
    result.scaleWeights = scores.softmax(-1);
    result.scaleStream = result.scaleWeights.matmul(keyValue[1]);
    const Tensor bridged = coarseOnly_ ? result.scaleStream : result.gate.unsqueeze(-1) * result.scaleStream;
    result.embeddings = output_->forward(x, ordinary.values + bridged);
    return result;
}

Tensor RgBlock::perPlace(const Tensor& scaleWeights) const {
    const int64_t places = scaleWeights.size(2);
    const Tensor block =
        torch::arange(places, scaleWeights.options().dtype(torch::kLong)).div(scale_, "floor");
    return scaleWeights.index_select(3, block) / (places - block * scale_).clamp_max(scale_);
}

/// Φ = σ(W_macro · W_dis · Σt Vt · xt) for each block of `scale_` places; the last may be short.
Tensor RgBlock::coarseGrained(const Tensor& x) {
    const int64_t padding = (scale_ - x.size(1) % scale_) % scale_;
    const Tensor blocks =
        torch::constant_pad_nd(x, {0, 0, 0, padding}).view({x.size(0), -1, scale_, x.size(2)});
    return torch::gelu(macro_(disentangle_((blocks * spinWeights_).sum(2))));
}

/// Opens where the ordinary attention is spread too widely to say much.
Tensor RgBlock::bridgeGate(const Tensor& weights) const {
    constexpr double sharpness = 8;
    const double mostEntropy = std::log(std::max(2.0, double(weights.size(-1))));
    const Tensor entropy = (weights * torch::log(weights + 1e-9)).sum(-1) / -mostEntropy;
    return torch::sigmoid((entropy - threshold_) * sharpness);
}

Tensor driftOf(const std::vector<RgBlock::Result>& results) {
    std::vector<Tensor> grams;
    grams.reserve(results.size());
    for (const RgBlock::Result& result : results)
        grams.push_back(normalisedGram(result.scaleStream));
    return torch::stack(grams).diff(1, 0).square().mean();
}

} // namespace nightscore::nn
