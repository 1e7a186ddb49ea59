#include "core/staging/builtin/attention.h"

namespace nightscore::builtin {
namespace {

class RgBlock {
public:
    struct Output {
        Matrix embeddings;
        Attended ordinary;
        /// Its sources are blocks of epochs.
        Attended scaled;
        /// Attention heads × epochs, both.
        Matrix gamma;
        Matrix gate;
    };

    RgBlock(HeadSettings& settings, Weights& weights, const std::string& name, Index scale)
        : shape_(settings), scale_(scale), threshold_(settings.number("entropy_threshold", 0, 1)),
          ordinary_(weights, name + "ordinary.", shape_),
          spinWeights_(weights.matrix(name + "spin_weights", scale, 1)),
          disentangle_(weights.matrix(name + "disentangle.weight", shape_.width, embeddingWidth)),
          macro_(weights, name + "macro.", shape_.width, shape_.width),
          query_(weights, name + "query.", embeddingWidth, shape_.width),
          keyValue_(weights, name + "key_value.", shape_.width, 2 * shape_.width),
          output_(weights, name + "output.", shape_.width, settings.count("hidden", 1, 4096)) {
        if (!settings.choice("variant", "full", "coarse_only"))
            gamma_.emplace(weights, name + "gamma.", embeddingWidth, shape_.heads);
    }

    Output operator()(const Matrix& inputs, const Matrix& original, Index length) const {
        Output output{.ordinary = ordinary_(inputs, length)};
        ScoreChange flow;
        if (gamma_) {
            output.gamma = (*gamma_)(original);
            output.gate = bridgeGate(output.ordinary.weights);
            flow = [&](Matrix& scores, Index head, Index first) {
                scores.array().rowwise() *=
                    (output.gamma.row(head).segment(first, length).array() * -std::log(float(scale_)))
                        .exp()
                        .eval();
                // 1 - g(1 - g), with g the sigmoid of the score.
                scores.array() *= 0.75F + 0.25F * (0.5F * scores.array()).tanh().square();
            };
        }
        output.scaled = attend(query_(inputs), keyValue_(coarseGrained(inputs, length)), shape_.heads, length,
                               blocksIn(length), flow);
        const Index size = shape_.width / shape_.heads;
        for (Index head = 0; gamma_ && head < shape_.heads; ++head)
            output.scaled.values.middleRows(head * size, size).array().rowwise() *=
                output.gate.row(head).array();
        output.embeddings = output_(inputs, output.ordinary.values + output.scaled.values);
        return output;
    }

    /// Shares each block's weight among its epochs.
    std::vector<Matrix> perEpoch(const std::vector<Matrix>& ofBlocks, Index length) const {
        std::vector<Matrix> shared;
        for (const Matrix& weights : ofBlocks) {
            Matrix& own = shared.emplace_back(length, weights.cols());
            for (Index source = 0; source < length; ++source)
                own.row(source) =
                    weights.row(source / scale_) / float(std::min(scale_, length - source / scale_ * scale_));
        }
        return shared;
    }

private:
    Index blocksIn(Index length) const { return (length + scale_ - 1) / scale_; }

    Matrix coarseGrained(const Matrix& inputs, Index length) const {
        Matrix blocks = Matrix::Zero(embeddingWidth, inputs.cols() / length * blocksIn(length));
        for (Index column = 0; column < inputs.cols(); ++column) {
            const Index place = column % length;
            blocks.col(column / length * blocksIn(length) + place / scale_) +=
                spinWeights_[place % scale_] * inputs.col(column);
        }
        return gelu(macro_(disentangle_(blocks)));
    }

    Matrix bridgeGate(const std::vector<Matrix>& weights) const {
        constexpr float sharpness = 8;
        const float mostEntropy = std::log(std::max(2.F, float(weights.front().rows())));
        Matrix entropy(shape_.heads, weights.front().cols());
        for (Index head = 0; head < shape_.heads; ++head) {
            const Eigen::ArrayXXf terms = weights[head].array() * (weights[head].array() + 1e-9F).log();
            entropy.row(head) = terms.colwise().sum() / -mostEntropy;
        }
        return 0.5F + 0.5F * ((entropy.array() - threshold_) * (sharpness / 2)).tanh();
    }

    AttentionShape shape_;
    Index scale_;
    float threshold_;
    SelfAttention ordinary_;
    Eigen::VectorXf spinWeights_;
    Linear disentangle_;
    Linear macro_;
    Linear query_;
    Linear keyValue_;
    BlockOutput output_;
    /// Empty in the variant that only coarse-grains.
    std::optional<Linear> gamma_;
};

class RgFlowHead final : public Head {
public:
    RgFlowHead(HeadSettings& settings, Weights& weights) {
        Index scale = settings.count("first_scale", 2, 16);
        for (int layer = 0; layer < settings.count("layers", 2, 5); ++layer) {
            blocks_.emplace_back(settings, weights, "head.block" + std::to_string(layer) + '.', scale);
            scale *= settings.count("scale_ratio", 1, 4);
        }
        if (!settings.choice("variant", "full", "coarse_only"))
            betaLine_ = weights.vector("head.beta_line", 2);
    }

    HeadOutput forward(const Columns& embeddings, const Windows& windows,
                       bool keepsAttention) const override {
        const Matrix original = windows.gather(embeddings);
        const bool flows = betaLine_.size() > 0;
        HeadOutput output{.embeddings = original};
        Eigen::RowVectorXf gamma = Eigen::RowVectorXf::Zero(original.cols());
        Eigen::RowVectorXf gate = gamma;
        for (int layer = 0; layer < std::ssize(blocks_); ++layer) {
            RgBlock::Output block = blocks_[layer](output.embeddings, original, windows.length);
            output.embeddings = std::move(block.embeddings);
            if (flows) {
                gamma += block.gamma.colwise().mean() / float(blocks_.size());
                gate += block.gate.colwise().mean() / float(blocks_.size());
            }
            if (!keepsAttention)
                continue;
            output.attention.push_back(
                {.layer = layer, .stream = "ordinary", .weights = std::move(block.ordinary.weights)});
            output.attention.push_back(
                {.layer = layer,
                 .stream = "scale",
                 .weights = blocks_[layer].perEpoch(block.scaled.weights, windows.length)});
        }
        if (flows)
            output.traces = {{"gamma", gamma},
                             {"beta_predicted", betaLine_[0] + betaLine_[1] * gamma.array()},
                             {"gate", gate}};
        return output;
    }

private:
    std::vector<RgBlock> blocks_;
    /// Intercept and slope of β on γ.
    Eigen::VectorXf betaLine_;
};

} // namespace

std::shared_ptr<const Head> rgFlowHead(HeadSettings& settings, Weights& weights) {
    return std::make_shared<RgFlowHead>(settings, weights);
}

} // namespace nightscore::builtin
