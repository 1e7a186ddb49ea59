// A C3K2 block, attention inside segments, then attention over the segments' summaries.

#include "core/staging/torch/heads/attention.h"

namespace nightscore::nn {
namespace {

class C3k2Block : public torch::nn::Module {
public:
    C3k2Block()
        : alongTime_(register_module(
              "along_time",
              torch::nn::Conv1d(
                  torch::nn::Conv1dOptions(embeddingWidth, embeddingWidth, 3).padding(1).groups(8)))),
          acrossChannels_(register_parameter("across_channels", torch::tensor({0.1F, 0.5F, 0.1F}))),
          fusion_(register_module("fusion", torch::nn::Linear(embeddingWidth, embeddingWidth))) {}

    Tensor forward(const Tensor& x) {
        const Tensor timed = torch::gelu(alongTime_(x.transpose(1, 2)).transpose(1, 2).contiguous());
        // The kernel-3 convolution across channels, as a band matrix: far quicker than a one-channel conv1d.
        Tensor band = torch::zeros({embeddingWidth, embeddingWidth}, x.options().requires_grad(false));
        for (int64_t tap = -1; tap <= 1; ++tap)
            band = band + torch::diag(acrossChannels_[tap + 1].expand({embeddingWidth - std::abs(tap)}), tap);
        return x + fusion_(timed + torch::relu(timed.matmul(band)));
    }

private:
    torch::nn::Conv1d alongTime_;
    Tensor acrossChannels_;
    torch::nn::Linear fusion_;
};

class HmhaHead final : public Head {
public:
    explicit HmhaHead(const Settings& settings)
        : shape_(settings), segment_(settings.count("segment", 2, 1024)),
          c3k2_(register_module("c3k2", std::make_shared<C3k2Block>())),
          keyValue_(register_module("key_value", torch::nn::Linear(embeddingWidth, 2 * shape_.width))),
          segmentQuery_(register_module("segment_query", torch::nn::Linear(embeddingWidth, shape_.width))),
          nightQuery_(register_module("night_query", torch::nn::Linear(embeddingWidth, shape_.width))),
          segmentOutput_(register_module("segment_output", torch::nn::Linear(shape_.width, embeddingWidth))),
          nightOutput_(register_module("night_output", torch::nn::Linear(shape_.width, embeddingWidth))),
          offsets_(register_module("offsets", std::make_shared<OffsetScores>(shape_.heads))),
          norm_(register_module("norm", torch::nn::LayerNorm(std::vector{embeddingWidth}))) {}

    HeadOutput forward(const Tensor& embeddings) override {
        const int64_t epochs = embeddings.size(1);
        const int64_t segments = (epochs + segment_ - 1) / segment_;
        const Tensor padded =
            torch::constant_pad_nd(c3k2_->forward(embeddings), {0, 0, 0, segments * segment_ - epochs});
        const Tensor real =
            (torch::arange(segments * segment_, embeddings.device()) < epochs).view({segments, segment_});

        // sequences × segments × epochs of a segment × width
        Tensor x = padded.unflatten(1, {segments, segment_});
        const auto local = keysAndValues(x);
        const Tensor mask = (real.to(torch::kFloat).view({segments, 1, 1, segment_}) - 1) * 1e9;
        const Tensor localWeights = (scoresOf(splitHeads(segmentQuery_(x), shape_.heads), local[0]) +
                                     (offsets_->forward(segment_) + mask))
                                        .softmax(-1);
        x = x + segmentOutput_(mergeHeads(localWeights.matmul(local[1])));

        const Tensor share = (real / real.sum(1, true)).unsqueeze(-1);
        const auto summaries = keysAndValues((x * share).sum(2));
        x = x.flatten(1, 2).narrow(1, 0, epochs);
        const Tensor nightWeights =
            scoresOf(splitHeads(nightQuery_(x), shape_.heads), summaries[0]).softmax(-1);

        HeadOutput output{norm_(x + nightOutput_(mergeHeads(nightWeights.matmul(summaries[1]))))};
        if (!is_training())
            output.attention = {{0, "segment", Attention::Layout::segment, segment_,
                                 localWeights.transpose(1, 2).flatten(2, 3).narrow(2, 0, epochs)},
                                {0, "night", Attention::Layout::summaries, segment_, nightWeights}};
        return output;
    }

private:
    std::vector<Tensor> keysAndValues(const Tensor& x) {
        return splitHeads(keyValue_(x), 2 * shape_.heads).chunk(2, -3);
    }

    AttentionShape shape_;
    int64_t segment_;
    std::shared_ptr<C3k2Block> c3k2_;
    torch::nn::Linear keyValue_;
    torch::nn::Linear segmentQuery_;
    torch::nn::Linear nightQuery_;
    torch::nn::Linear segmentOutput_;
    torch::nn::Linear nightOutput_;
    std::shared_ptr<OffsetScores> offsets_;
    torch::nn::LayerNorm norm_;
};

} // namespace

HeadKind hmhaKind() {
    return {"hmha",
            Reach::night,
            {{"segment", 64}, {"training_length", 256}, {"heads", 8}, {"head_width", 8}},
            construct<Head, HmhaHead>};
}

} // namespace nightscore::nn
