#pragma once

#include "core/staging/torch/heads/head.h"

/// Parts that the heads with trained attention share.
namespace nightscore::nn {

/// … × epochs × width → … × heads × epochs × (width / heads)
Tensor splitHeads(const Tensor& x, int64_t heads);
Tensor mergeHeads(const Tensor& x);
/// Q·Kᵀ / √dk
Tensor scoresOf(const Tensor& queries, const Tensor& keys);

/// A learned score for each head and offset between two epochs. It starts by favouring near epochs, each
/// head at its own range, which a few hundred steps of training would not find alone.
class OffsetScores : public torch::nn::Module {
public:
    explicit OffsetScores(int64_t heads);
    /// heads × epochs × epochs
    Tensor forward(int64_t epochs) const;

private:
    Tensor table_;
};

/// Multi-head self-attention, up to but not including the output projection.
class SelfAttention : public torch::nn::Module {
public:
    struct Result {
        Tensor weights;
        /// sequences × heads × epochs × (width / heads)
        Tensor values;
    };

    SelfAttention(int64_t width, int64_t heads);
    Result forward(const Tensor& x);

private:
    int64_t heads_;
    torch::nn::Linear projection_;
    std::shared_ptr<OffsetScores> offsets_;
};

/// Closes a block: output projection, residual, layer norm, GELU feed-forward, residual, layer norm.
class BlockOutput : public torch::nn::Module {
public:
    BlockOutput(int64_t width, int64_t hidden);
    Tensor forward(const Tensor& x, const Tensor& attended);

private:
    torch::nn::Linear projection_;
    torch::nn::LayerNorm attentionNorm_;
    torch::nn::Linear expand_;
    torch::nn::Linear contract_;
    torch::nn::LayerNorm outputNorm_;
};

struct AttentionShape {
    /// The settings' names begin with `prefix`.
    explicit AttentionShape(const Settings& settings, const std::string& prefix = {});

    int64_t heads;
    /// Of all heads together.
    int64_t width;
};

} // namespace nightscore::nn
