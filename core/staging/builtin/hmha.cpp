#include "core/staging/builtin/attention.h"

namespace nightscore::builtin {
namespace {

class C3k2Block {
public:
    explicit C3k2Block(Weights& weights)
        : acrossChannels_(weights.vector("head.c3k2.across_channels", taps)),
          fusion_(weights, "head.c3k2.fusion.", embeddingWidth, embeddingWidth) {
        const std::vector<float> kernels =
            weights.take("head.c3k2.along_time.weight", {embeddingWidth, groupWidth, taps});
        const Eigen::VectorXf bias = weights.vector("head.c3k2.along_time.bias", embeddingWidth);
        for (Index first = 0; first < embeddingWidth; first += groupWidth) {
            Linear& group = alongTime_.emplace_back(
                Matrix::Map(&kernels[first * groupWidth * taps], groupWidth * taps, groupWidth).transpose());
            group.bias = bias.segment(first, groupWidth);
        }
    }

    Matrix operator()(const Columns& inputs) const {
        const Index epochs = inputs.cols();
        Matrix padded = Matrix::Zero(embeddingWidth, epochs + taps - 1);
        padded.middleCols(1, epochs) = inputs;
        Matrix timed(embeddingWidth, epochs);
        Matrix around(groupWidth * taps, epochs);
        for (Index group = 0; group < std::ssize(alongTime_); ++group) {
            for (Index tap = 0; tap < taps; ++tap)
                around(Eigen::seqN(tap, groupWidth, taps), Eigen::all) =
                    padded.block(group * groupWidth, tap, groupWidth, epochs);
            timed.middleRows(group * groupWidth, groupWidth) = alongTime_[group](around);
        }
        timed = gelu(std::move(timed));
        Matrix across = acrossChannels_[1] * timed;
        across.topRows(embeddingWidth - 1) += acrossChannels_[0] * timed.bottomRows(embeddingWidth - 1);
        across.bottomRows(embeddingWidth - 1) += acrossChannels_[2] * timed.topRows(embeddingWidth - 1);
        return inputs + fusion_(timed + across.cwiseMax(0));
    }

private:
    static constexpr Index taps = 3;
    static constexpr Index groupWidth = 16;

    /// For each group of channels, over its epoch and the two beside it.
    std::vector<Linear> alongTime_;
    Eigen::VectorXf acrossChannels_;
    Linear fusion_;
};

class HmhaHead final : public Head {
public:
    HmhaHead(HeadSettings& settings, Weights& weights)
        : shape_(settings), segment_(settings.count("segment", 2, longestSegment)), c3k2_(weights),
          keyValue_(weights, "head.key_value.", embeddingWidth, 2 * shape_.width),
          segmentQuery_(weights, "head.segment_query.", embeddingWidth, shape_.width),
          nightQuery_(weights, "head.night_query.", embeddingWidth, shape_.width),
          segmentOutput_(weights, "head.segment_output.", shape_.width, embeddingWidth),
          nightOutput_(weights, "head.night_output.", shape_.width, embeddingWidth),
          offsets_(weights, "head.offsets.", shape_.heads), norm_(weights, "head.norm.", embeddingWidth) {}

    Reach reach() const override { return Reach::night; }

    HeadOutput forward(const Columns& embeddings, const Windows& windows,
                       bool keepsAttention) const override {
        assert(windows.count() == 1 || !keepsAttention);
        HeadOutput output{.embeddings = Matrix(embeddingWidth, windows.count() * windows.length)};
        for (Index window = 0; window < windows.count(); ++window)
            output.embeddings.middleCols(window * windows.length, windows.length) =
                overNight(embeddings.middleCols(windows.starts[window], windows.length),
                          keepsAttention ? &output.attention : nullptr);
        return output;
    }

private:
    /// Beyond what is trained, so that one segment can hold a night, which makes it full attention.
    static constexpr int longestSegment = 4096;

    Matrix overNight(const Columns& embeddings, std::vector<Attention>* kept) const {
        const Index epochs = embeddings.cols();
        Matrix values = c3k2_(embeddings);
        Attended local = attend(segmentQuery_(values), keyValue_(values), shape_.heads, segment_, segment_,
                                std::cref(offsets_));
        values += segmentOutput_(local.values);
        Matrix summaries(embeddingWidth, (epochs + segment_ - 1) / segment_);
        for (Index segment = 0; segment < summaries.cols(); ++segment)
            summaries.col(segment) =
                values.middleCols(segment * segment_, std::min(segment_, epochs - segment * segment_))
                    .rowwise()
                    .mean();
        Attended night =
            attend(nightQuery_(values), keyValue_(summaries), shape_.heads, epochs, summaries.cols());
        if (kept != nullptr) {
            kept->push_back({.stream = "segment",
                             .layout = Attention::Layout::segment,
                             .segmentLength = segment_,
                             .weights = std::move(local.weights)});
            kept->push_back({.stream = "night",
                             .layout = Attention::Layout::summaries,
                             .segmentLength = segment_,
                             .weights = std::move(night.weights)});
        }
        return norm_(values + nightOutput_(night.values));
    }

    AttentionShape shape_;
    Index segment_;
    C3k2Block c3k2_;
    Linear keyValue_;
    Linear segmentQuery_;
    Linear nightQuery_;
    Linear segmentOutput_;
    Linear nightOutput_;
    OffsetScores offsets_;
    LayerNorm norm_;
};

} // namespace

std::shared_ptr<const Head> hmhaHead(HeadSettings& settings, Weights& weights) {
    return std::make_shared<HmhaHead>(settings, weights);
}

} // namespace nightscore::builtin
