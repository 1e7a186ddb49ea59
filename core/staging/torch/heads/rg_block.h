#pragma once

#include "core/staging/torch/heads/attention.h"

namespace nightscore::nn {

/// One block of RG-Flow: ordinary attention beside a stream that reads the sequence coarse-grained. A place
/// of the sequence is an epoch in the head, and a patch of samples in the encoder.
class RgBlock : public torch::nn::Module {
public:
    /// What γ depends on. With none, the block only coarse-grains.
    enum class Gamma : std::uint8_t { none, attentionHead, place };

    struct Result {
        Tensor embeddings;
        Tensor scaleStream;
        Tensor ordinaryWeights;
        /// Over blocks of places.
        Tensor scaleWeights;
        /// sequences × heads × places, like `gate`, or 1 × heads × 1.
        Tensor gamma;
        Tensor gate;
    };

    /// One for each layer, at growing scales, as modules of `owner`. The settings' names begin with `prefix`.
    static std::vector<std::shared_ptr<RgBlock>> stack(torch::nn::Module& owner, const Settings& settings,
                                                       const std::string& prefix, Gamma gamma);
    RgBlock(const Settings& settings, const std::string& prefix, int64_t scale, Gamma gamma);

    /// γ of a place reads `original`, so that it describes the place and not its neighbours.
    Result forward(const Tensor& x, const Tensor& original);
    /// Shares each block's weight among its places.
    Tensor perPlace(const Tensor& scaleWeights) const;

private:
    Tensor coarseGrained(const Tensor& x);
    Tensor bridgeGate(const Tensor& weights) const;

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
    torch::nn::Linear gammaOfPlace_{nullptr};
    Tensor gammaOfHead_;
};

/// The squared change, from block to block, of the scale stream's normalised Gram matrix.
Tensor driftOf(const std::vector<RgBlock::Result>& results);

} // namespace nightscore::nn
