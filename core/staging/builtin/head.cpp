#include "core/staging/builtin/head.h"

#include "core/staging/builtin/attention.h"
#include "core/staging/model/random_draw.h"

namespace nightscore::builtin {
namespace {

class NoHead final : public Head {
    Reach reach() const override { return Reach::epoch; }
    HeadOutput forward(const Columns& embeddings, const Windows& windows,
                       bool /*keepsAttention*/) const override {
        return {.embeddings = windows.gather(embeddings)};
    }
};

class RandomAttention final : public Head {
public:
    /// Both projections are embeddingWidth × their width.
    RandomAttention(const Matrix& query, const Matrix& key, bool isGaussian)
        : width_(query.cols()), isGaussian_(isGaussian),
          form_(Linear(key)(query.transpose() / std::sqrt(float(width_)))) {}

    HeadOutput forward(const Columns& embeddings, const Windows& windows,
                       bool keepsAttention) const override {
        const Index length = windows.length;
        const Matrix queries = form_(embeddings);
        HeadOutput output{.embeddings = Matrix(embeddingWidth, windows.count() * length)};
        Matrix all(length, output.embeddings.cols());
        for (Index window = 0; window < windows.count(); ++window) {
            const auto own = embeddings.middleCols(windows.starts[window], length);
            auto weights = all.middleCols(window * length, length);
            weights = softmax(scoresOf(queries.middleCols(windows.starts[window], length), own));
            output.embeddings.middleCols(window * length, length) = mix(own, weights);
        }
        if (keepsAttention)
            output.attention.push_back({.stream = "random", .weights = {std::move(all)}});
        return output;
    }

    std::shared_ptr<const Head> drawnAgain(std::uint64_t seed) const override {
        const auto draw = model::RandomDraw::of(seed, embeddingWidth, width_, isGaussian_);
        const auto matrixOf = [this](const std::vector<float>& rows) -> Matrix {
            return Matrix::Map(rows.data(), width_, embeddingWidth).transpose();
        };
        return std::make_shared<RandomAttention>(matrixOf(draw.query), matrixOf(draw.key), isGaussian_);
    }

private:
    Index width_;
    bool isGaussian_;
    /// Wk·Wqᵀ / √dk: one product with the embeddings in place of two.
    Linear form_;
};

class RecurrentHead final : public Head {
public:
    RecurrentHead(Weights& weights, int layers, Cell cell) {
        for (int layer = 0; layer < layers; ++layer)
            layers_.emplace_back(weights, "head.cell.", layer, embeddingWidth, embeddingWidth / 2, cell);
    }

    HeadOutput forward(const Columns& embeddings, const Windows& windows,
                       bool /*keepsAttention*/) const override {
        Matrix values = layers_.front()(embeddings, windows.starts, windows.length);
        const Windows inARow = Windows::inARow(windows.count(), windows.length);
        for (const RecurrentLayer& layer : std::span(layers_).subspan(1))
            values = layer(values, inARow.starts, windows.length);
        return {.embeddings = values + windows.gather(embeddings)};
    }

private:
    std::vector<RecurrentLayer> layers_;
};

std::shared_ptr<const Head> headNamed(const model::Json& name, HeadSettings& settings, Weights& weights) {
    if (name == "none")
        return std::make_shared<NoHead>();
    if (name == "gru" || name == "lstm")
        return std::make_shared<RecurrentHead>(weights, settings.count("layers", 1, 8),
                                               name == "gru" ? Cell::gru : Cell::lstm);
    if (name == "ra") {
        const int width = settings.count("projection", 1, 4096);
        return std::make_shared<RandomAttention>(weights.matrix("head.query", embeddingWidth, width),
                                                 weights.matrix("head.key", embeddingWidth, width),
                                                 settings.choice("distribution", "uniform", "gaussian"));
    }
    if (name == "transformer")
        return transformerHead(settings, weights);
    if (name == "rgflow")
        return rgFlowHead(settings, weights);
    return name == "hmha" ? hmhaHead(settings, weights) : nullptr;
}

} // namespace

Windows Windows::inARow(Index count, Index length) {
    Windows windows{.length = length};
    for (Index window = 0; window < count; ++window)
        windows.starts.push_back(window * length);
    return windows;
}

Matrix Windows::gather(const Columns& columns) const {
    Matrix gathered(columns.rows(), count() * length);
    for (Index window = 0; window < count(); ++window)
        gathered.middleCols(window * length, length) = columns.middleCols(starts[window], length);
    return gathered;
}

int HeadSettings::count(const char* name, int lowest, int highest) {
    const model::Json value = values_.value(name, model::Json());
    const bool fits = value.is_number_integer() && value >= lowest && value <= highest;
    fit_ = fit_ && fits;
    return fits ? value.get<int>() : lowest;
}

float HeadSettings::number(const char* name, double lowest, double highest) {
    const model::Json value = values_.value(name, model::Json());
    const bool fits = value.is_number() && value >= lowest && value <= highest;
    fit_ = fit_ && fits;
    return float(fits ? value.get<double>() : lowest);
}

bool HeadSettings::choice(const char* name, const char* usual, const char* other) {
    const model::Json value = values_.value(name, model::Json());
    fit_ = fit_ && (value == usual || value == other);
    return value == other;
}

std::shared_ptr<const Head> Head::of(const model::Json& settings, Weights& weights) {
    HeadSettings read(settings);
    auto head = headNamed(settings.at("head"), read, weights);
    return read.fit() ? head : nullptr;
}

} // namespace nightscore::builtin
