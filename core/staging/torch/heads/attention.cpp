#include "core/staging/torch/heads/attention.h"

namespace nightscore::nn {
namespace {

/// Larger offsets share the outermost score.
constexpr int64_t farthestOffset = 32;

} // namespace

Tensor splitHeads(const Tensor& x, int64_t heads) {
    return x.unflatten(-1, {heads, x.size(-1) / heads}).transpose(-2, -3);
}

Tensor mergeHeads(const Tensor& x) {
    return x.transpose(-2, -3).flatten(-2);
}

Tensor scoresOf(const Tensor& queries, const Tensor& keys) {
    return (queries / std::sqrt(double(queries.size(-1)))).matmul(keys.transpose(-1, -2));
}

OffsetScores::OffsetScores(int64_t heads) {
    const Tensor offsets = torch::arange(-farthestOffset, farthestOffset + 1, torch::kFloat);
    const Tensor head = torch::arange(heads, torch::kFloat).unsqueeze(1);
    // Heads come in pairs, one leaning to the past and one to the future.
    const Tensor lean = 1 - 2 * head.remainder(2);
    const Tensor slope = torch::pow(0.05, torch::floor(head / 2) / std::max(1.0, double(heads) / 2 - 0.5));
    table_ = register_parameter("table", -slope * (offsets + lean).abs() - 2.0 * (offsets * lean > 0));
}

Tensor OffsetScores::forward(int64_t epochs) const {
    const Tensor position = torch::arange(epochs, table_.options().dtype(torch::kLong).requires_grad(false));
    const Tensor offset =
        (position.unsqueeze(0) - position.unsqueeze(1)).clamp(-farthestOffset, farthestOffset);
    return table_.index_select(1, offset.flatten() + farthestOffset).view({-1, epochs, epochs});
}

SelfAttention::SelfAttention(int64_t width, int64_t heads)
    : heads_(heads), projection_(register_module("projection", torch::nn::Linear(embeddingWidth, 3 * width))),
      offsets_(register_module("offsets", std::make_shared<OffsetScores>(heads))) {}

SelfAttention::Result SelfAttention::forward(const Tensor& x) {
    const auto parts = splitHeads(projection_(x), 3 * heads_).chunk(3, 1);
    const Tensor weights = (scoresOf(parts[0], parts[1]) + offsets_->forward(x.size(1))).softmax(-1);
    return {weights, weights.matmul(parts[2])};
}

BlockOutput::BlockOutput(int64_t width, int64_t hidden)
    : projection_(register_module("projection", torch::nn::Linear(width, embeddingWidth))),
      attentionNorm_(register_module("attention_norm", torch::nn::LayerNorm(std::vector{embeddingWidth}))),
      expand_(register_module("expand", torch::nn::Linear(embeddingWidth, hidden))),
      contract_(register_module("contract", torch::nn::Linear(hidden, embeddingWidth))),
      outputNorm_(register_module("output_norm", torch::nn::LayerNorm(std::vector{embeddingWidth}))) {}

Tensor BlockOutput::forward(const Tensor& x, const Tensor& attended) {
    const Tensor mixed = attentionNorm_(x + projection_(mergeHeads(attended)));
    return outputNorm_(mixed + contract_(torch::gelu(expand_(mixed))));
}

AttentionShape::AttentionShape(const Settings& settings, const std::string& prefix)
    : heads(settings.count(prefix + "heads", 1, 32)),
      width(heads * settings.count(prefix + "head_width", 1, 128)) {}

} // namespace nightscore::nn
