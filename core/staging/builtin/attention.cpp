#include "core/staging/builtin/attention.h"

namespace nightscore::builtin {
namespace {

class TransformerHead final : public Head {
public:
    TransformerHead(HeadSettings& settings, Weights& weights)
        : positions_(weights.matrix("head.positions", settings.count("window", 1, 1024), embeddingWidth)
                         .transpose()) {
        const AttentionShape shape(settings);
        for (int layer = 0; layer < settings.count("layers", 1, 8); ++layer) {
            const std::string number = std::to_string(layer) + '.';
            attention_.emplace_back(weights, "head.attention" + number, shape);
            outputs_.emplace_back(weights, "head.output" + number, shape.width,
                                  settings.count("hidden", 1, 4096));
        }
    }

    HeadOutput forward(const Columns& embeddings, const Windows& windows,
                       bool keepsAttention) const override {
        assert(windows.length <= positions_.cols());
        HeadOutput output{.embeddings = windows.gather(embeddings) +
                                        positions_.leftCols(windows.length).replicate(1, windows.count())};
        for (int layer = 0; layer < std::ssize(attention_); ++layer) {
            Attended attended = attention_[layer](output.embeddings, windows.length);
            output.embeddings = outputs_[layer](output.embeddings, attended.values);
            if (keepsAttention)
                output.attention.push_back(
                    {.layer = layer, .stream = "ordinary", .weights = std::move(attended.weights)});
        }
        return output;
    }

private:
    Matrix positions_;
    std::vector<SelfAttention> attention_;
    std::vector<BlockOutput> outputs_;
};

} // namespace

Matrix scoresOf(const Columns& queries, const Columns& keys) {
    Work& work = Work::ofThisThread();
    work.multiplyAdds += keys.size() * queries.cols();
    work.values += keys.cols() * queries.cols();
    work.attentionWeights += keys.cols() * queries.cols();
    return productOf(keys.transpose(), queries);
}

Matrix mix(const Columns& values, const Columns& weights) {
    Work::ofThisThread().multiplyAdds += values.size() * weights.cols();
    Work::ofThisThread().values += values.rows() * weights.cols();
    return productOf(values, weights);
}

Attended attend(const Columns& queries, const Columns& keysAndValues, Index heads, Index groupQueries,
                Index groupSources, const ScoreChange& change) {
    const Index size = queries.rows() / heads;
    Attended attended{.values = Matrix(queries.rows(), queries.cols())};
    for (Index head = 0; head < heads; ++head) {
        Matrix& weights = attended.weights.emplace_back(Matrix::Zero(groupSources, queries.cols()));
        for (Index first = 0, firstSource = 0; first < queries.cols();
             first += groupQueries, firstSource += groupSources) {
            const Index count = std::min(groupQueries, queries.cols() - first);
            const Index sources = std::min(groupSources, keysAndValues.cols() - firstSource);
            Matrix scores = scoresOf(queries.block(head * size, first, size, count),
                                     keysAndValues.block(head * size, firstSource, size, sources));
            scores *= 1 / std::sqrt(float(size));
            if (change)
                change(scores, head, first);
            auto own = weights.block(0, first, sources, count);
            own = softmax(std::move(scores));
            attended.values.block(head * size, first, size, count) =
                mix(keysAndValues.block((heads + head) * size, firstSource, size, sources), own);
        }
    }
    return attended;
}

OffsetScores::OffsetScores(Weights& weights, const std::string& name, Index heads)
    : table_(weights.matrix(name + "table", heads, 2 * farthest + 1).transpose()) {}

void OffsetScores::operator()(Matrix& scores, Index head, Index /*firstQuery*/) const {
    const Index count = scores.rows();
    Eigen::VectorXf byOffset(2 * count - 1);
    for (Index offset = 1 - count; offset < count; ++offset)
        byOffset[offset + count - 1] = table_(std::clamp(offset, -farthest, farthest) + farthest, head);
    for (Index query = 0; query < count; ++query)
        scores.col(query) += byOffset.segment(count - 1 - query, count);
}

SelfAttention::SelfAttention(Weights& weights, const std::string& name, const AttentionShape& shape)
    : shape_(shape), projection_(weights, name + "projection.", embeddingWidth, 3 * shape.width),
      offsets_(weights, name + "offsets.", shape.heads) {}

Attended SelfAttention::operator()(const Matrix& inputs, Index length) const {
    const Matrix parts = projection_(inputs);
    return attend(parts.topRows(shape_.width), parts.bottomRows(2 * shape_.width), shape_.heads, length,
                  length, std::cref(offsets_));
}

BlockOutput::BlockOutput(Weights& weights, const std::string& name, Index width, Index hidden)
    : projection_(weights, name + "projection.", width, embeddingWidth),
      attentionNorm_(weights, name + "attention_norm.", embeddingWidth),
      expand_(weights, name + "expand.", embeddingWidth, hidden),
      contract_(weights, name + "contract.", hidden, embeddingWidth),
      outputNorm_(weights, name + "output_norm.", embeddingWidth) {}

Matrix BlockOutput::operator()(const Matrix& inputs, const Matrix& attended) const {
    const Matrix mixed = attentionNorm_(inputs + projection_(attended));
    return outputNorm_(mixed + contract_(gelu(expand_(mixed))));
}

std::shared_ptr<const Head> transformerHead(HeadSettings& settings, Weights& weights) {
    return std::make_shared<TransformerHead>(settings, weights);
}

} // namespace nightscore::builtin
