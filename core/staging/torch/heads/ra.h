#pragma once

#include "core/staging/torch/heads/head.h"

namespace nightscore::nn {

/// Random attention: O = softmax(Z·Wq·(Z·Wk)ᵀ / √dk)·Z, with Wq and Wk drawn once and never trained.
class RandomAttention final : public Head {
public:
    explicit RandomAttention(const Settings& settings);

    /// Replaces the projections. A seed gives the same draw on every LibTorch version and device.
    void draw(std::uint64_t seed);
    HeadOutput forward(const Tensor& embeddings) override;

private:
    bool gaussian_;
    Tensor query_;
    Tensor key_;
};

} // namespace nightscore::nn
