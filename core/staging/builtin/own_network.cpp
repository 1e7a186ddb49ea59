#include "core/staging/builtin/own_network.h"

#include "core/staging/builtin/layers.h"
#include "core/staging/model/feature_inputs.h"
#include "core/staging/model/side_inputs.h"

#include <numeric>

namespace nightscore::builtin {
namespace {

constexpr Index embeddingWidth = 128;
constexpr Index joiningWidth = 96;
constexpr Index stages = 5;

std::span<const float> valuesOf(const Matrix& matrix) {
    return {matrix.data(), std::size_t(matrix.size())};
}

Matrix matrixOf(const std::vector<float>& values, Index rows) {
    return Matrix::Map(values.data(), rows, std::ssize(values) / rows);
}

model::Array probabilitiesOf(Matrix logits) {
    for (auto column : logits.colwise()) {
        column = (column.array() - column.maxCoeff()).exp();
        column /= column.sum();
    }
    return {.shape = {logits.cols(), stages}, .values = {logits.data(), logits.data() + logits.size()}};
}

/// As `rowsAroundSleep` in core/staging/torch/inference.h.
std::vector<Index> epochsAroundSleep(const Matrix& logits) {
    constexpr Index fiveMinutes = 10;
    constexpr Index halfAnHour = 60;
    constexpr double sustainedShare = 0.8;
    const Index count = logits.cols();
    const Eigen::ArrayX<bool> isAsleep = logits.colwise().maxCoeff().array() > logits.row(0).array();
    std::vector<Index> near;
    for (Index epoch = 0; epoch < count; ++epoch) {
        const Index first = std::max<Index>(0, epoch - fiveMinutes);
        const Index asleep =
            isAsleep.segment(first, std::min(count, epoch + fiveMinutes + 1) - first).count();
        if (double(asleep) <= sustainedShare * (2 * fiveMinutes + 1))
            continue;
        for (Index other = std::max(near.empty() ? 0 : near.back() + 1, epoch - halfAnHour);
             other < std::min(count, epoch + halfAnHour + 1); ++other)
            near.push_back(other);
    }
    if (near.empty()) {
        near.resize(count);
        std::iota(near.begin(), near.end(), 0);
    }
    return near;
}

class Encoder {
public:
    Encoder(Weights& weights, const model::Inputs& inputs, std::vector<std::int64_t> eegRows)
        : eegRows_(std::move(eegRows)), side_(inputs),
          eegName_(side_.all().empty() ? "encoder." : "encoder.eeg."),
          first_(weights, eegName_ + "first.", model::featureInputCount, embeddingWidth),
          second_(weights, eegName_ + "second.", embeddingWidth, embeddingWidth),
          norm_(weights, eegName_ + "norm.", embeddingWidth) {
        if (!side_.all().empty())
            joint_ = {.fromEeg = Linear(weights, "encoder.from_eeg.", embeddingWidth, joiningWidth),
                      .fromSide = Linear(weights, "encoder.from_side.", side_.inputCount(), joiningWidth),
                      .back = Linear(weights, "encoder.back.", joiningWidth, embeddingWidth),
                      .norm = LayerNorm(weights, "encoder.norm.", embeddingWidth)};
    }

    std::int64_t scaleSize() const { return side_.scaleSize() + model::featureScaleSize; }

    std::vector<float> scaleOf(const Matrix& raw) const {
        std::vector<float> scale = side_.scaleOf(valuesOf(raw));
        std::ranges::copy(model::featureScaleOf(valuesOf(raw(eegRows_, Eigen::all))),
                          std::back_inserter(scale));
        return scale;
    }

    Result<Matrix> embed(const Matrix& raw, std::span<const float> scale, const Progress& progress) const {
        constexpr Index batch = 256;
        Matrix embeddings(embeddingWidth, raw.cols());
        RETURN_IF_ERROR(parallelFor((raw.cols() + batch - 1) / batch, {progress.stop}, [&](Index number) {
            const Index count = std::min(batch, raw.cols() - number * batch);
            embeddings.middleCols(number * batch, count) =
                embedBatch(raw.middleCols(number * batch, count), scale);
            return Result<>();
        }));
        return embeddings;
    }

private:
    Matrix embedBatch(const Matrix& raw, std::span<const float> scale) const {
        const Matrix inputs = matrixOf(
            model::featureInputsOf(valuesOf(raw(eegRows_, Eigen::all)), scale.subspan(side_.scaleSize())),
            model::featureInputCount);
        Matrix eeg = norm_(second_(first_(inputs).cwiseMax(0)).cwiseMax(0));
        if (!joint_)
            return eeg;
        const Matrix side = matrixOf(side_.inputsOf(valuesOf(raw), scale), side_.inputCount());
        return joint_->norm(eeg + joint_->back((joint_->fromEeg(eeg) + joint_->fromSide(side)).cwiseMax(0)));
    }

    struct Joint {
        Linear fromEeg;
        Linear fromSide;
        Linear back;
        LayerNorm norm;
    };

    std::vector<std::int64_t> eegRows_;
    model::SideSignals side_;
    std::string eegName_;
    Linear first_;
    Linear second_;
    LayerNorm norm_;
    std::optional<Joint> joint_;
};

class Network final : public OwnNetwork {
public:
    Network(Weights& weights, const model::Inputs& inputs, std::vector<std::int64_t> eegRows, int layers,
            Index window)
        : rawWidth_(model::widthOf(inputs)), window_(window), encoder_(weights, inputs, std::move(eegRows)),
          classifier_(weights, "classifier.", embeddingWidth, stages) {
        for (int layer = 0; layer < layers; ++layer)
            layers_.emplace_back(weights, "head.cell.", layer, embeddingWidth, embeddingWidth / 2);
    }

    Result<model::Bundle> answer(const model::Bundle& request, const Progress& progress) const override {
        const model::Array& rows = request.arrays.at("rows");
        if (rows.values.empty() || rows.shape.back() != rawWidth_)
            return fail(Tr::tr("the rows do not fit the model's encoder"));
        const Matrix raw = matrixOf(rows.values, rawWidth_);
        ASSIGN_OR_RETURN(model::Bundle answer, request.fields.at("request") == "vary"
                                                   ? vary(raw, request, progress)
                                                   : stage(raw, progress));
        if (!std::ranges::all_of(answer.arrays["probabilities"].values,
                                 [](float value) { return std::isfinite(value); }))
            return fail(Tr::tr("its output is not a number"));
        answer.fields = {{"device", "cpu"},
                         {"fallback_reason", ""},
                         {"attention", model::Json::array()},
                         {"traces", model::Json::array()}};
        return answer;
    }

private:
    /// The windows' logits, one after another. `starts` are in order.
    Result<Matrix> classifyWindows(const Matrix& embeddings, std::span<const Index> starts, Index length,
                                   const Progress& progress) const {
        // It does not follow the number of cores, so that the rounding does not either.
        const Index batch = std::ssize(starts) <= 16 ? 8 : 16;
        Matrix logits(stages, std::ssize(starts) * length);
        RETURN_IF_ERROR(
            parallelFor((std::ssize(starts) + batch - 1) / batch, {progress.stop}, [&](Index number) {
                const auto own =
                    starts.subspan(number * batch, std::min(batch, std::ssize(starts) - number * batch));
                std::vector<Index> places(own.size());
                std::ranges::transform(own, places.begin(), [&](Index start) { return start - own.front(); });
                Matrix values = embeddings.middleCols(own.front(), places.back() + length);
                for (const GruLayer& layer : layers_) {
                    values = layer(values, places, length);
                    std::ranges::generate(places,
                                          [length, next = Index{0}]() mutable { return length * next++; });
                }
                for (std::size_t window = 0; window < own.size(); ++window)
                    values.middleCols(places[window], length) += embeddings.middleCols(own[window], length);
                logits.middleCols(number * batch * length, values.cols()) = classifier_(values);
                return Result<>();
            }));
        return logits;
    }

    /// As `classifyNight` in core/staging/torch/inference.h.
    Result<Matrix> classifyNight(const Matrix& embeddings, bool overlaps, const Progress& progress) const {
        if (layers_.empty())
            return classifier_(embeddings);
        const Index epochs = embeddings.cols();
        const Index length = std::min(epochs, window_);
        const Index overlappingStride = length <= 16 ? 1 : length / 4;
        const Index stride = overlaps ? overlappingStride : length;
        std::vector<Index> starts;
        for (Index start = 0; start < epochs - length + stride; start += stride)
            starts.push_back(std::min(start, epochs - length));
        ASSIGN_OR_RETURN(const Matrix ofWindows, classifyWindows(embeddings, starts, length, progress));
        Matrix sums = Matrix::Zero(stages, epochs);
        Eigen::RowVectorXf totals = Eigen::RowVectorXf::Zero(epochs);
        for (Index column = 0; column < ofWindows.cols(); ++column) {
            const Index place = column % length;
            const Index epoch = starts[column / length] + place;
            const auto taper = float(std::min({place + 1, length - place, std::max<Index>(1, length / 4)}));
            sums.col(epoch) += taper * ofWindows.col(column);
            totals[epoch] += taper;
        }
        sums.array().rowwise() /= totals.array();
        return sums;
    }

    /// A first pass finds the sleep to scale on, as `embedNight` does.
    Result<model::Bundle> stage(const Matrix& raw, const Progress& progress) const {
        constexpr int mostRounds = 3;
        constexpr Index settledWithinOneIn = 50;
        std::vector<float> scale = encoder_.scaleOf(raw);
        ASSIGN_OR_RETURN(Matrix embeddings, encoder_.embed(raw, scale, progress));
        Index scaledOn = raw.cols();
        for (int round = 0; round < mostRounds; ++round) {
            ASSIGN_OR_RETURN(const Matrix logits, classifyNight(embeddings, false, progress));
            const std::vector<Index> epochs = epochsAroundSleep(logits);
            if (std::abs(std::ssize(epochs) - scaledOn) * settledWithinOneIn <= scaledOn)
                break;
            scaledOn = std::ssize(epochs);
            scale = encoder_.scaleOf(raw(Eigen::all, epochs));
            ASSIGN_OR_RETURN(embeddings, encoder_.embed(raw, scale, progress));
        }
        ASSIGN_OR_RETURN(Matrix logits, classifyNight(embeddings, true, progress));
        const Eigen::VectorXf mean = embeddings.rowwise().mean();
        return model::Bundle{.arrays = {{"probabilities", probabilitiesOf(std::move(logits))},
                                        {"scale", {.shape = {std::ssize(scale)}, .values = scale}},
                                        {"mean_embedding",
                                         {.shape = {embeddingWidth}, .values = {mean.begin(), mean.end()}}}}};
    }

    /// As `answerVary` in core/staging/torch/server.cpp.
    Result<model::Bundle> vary(const Matrix& raw, const model::Bundle& request,
                               const Progress& progress) const {
        const std::vector<float>& scale = request.arrays.at("scale").values;
        const std::vector<float>& sets = request.arrays.at("sets").values;
        const std::vector<float>& blanks = request.arrays.at("blanks").values;
        if (std::ssize(scale) != encoder_.scaleSize())
            return fail(Tr::tr("the rows do not fit the model's encoder"));
        const Matrix mean = matrixOf(request.arrays.at("mean_embedding").values, embeddingWidth);
        const Index length = request.arrays.at("rows").shape[1];
        ASSIGN_OR_RETURN(const Matrix ofSets, encoder_.embed(raw, scale, progress));
        Matrix versions(embeddingWidth, std::ssize(blanks));
        for (Index column = 0; column < versions.cols(); ++column)
            versions.col(column) = blanks[column] > 0
                                       ? mean.col(0)
                                       : ofSets.col(Index(sets[column / length]) * length + column % length);
        std::vector<Index> starts(sets.size());
        std::ranges::generate(starts, [length, next = Index{0}]() mutable { return length * next++; });
        Matrix logits(stages, versions.cols());
        if (!layers_.empty() && length <= window_) {
            ASSIGN_OR_RETURN(logits, classifyWindows(versions, starts, length, progress));
        } else {
            for (const Index start : starts) {
                ASSIGN_OR_RETURN(logits.middleCols(start, length),
                                 classifyNight(versions.middleCols(start, length), true, progress));
            }
        }
        return model::Bundle{.arrays = {{"probabilities", probabilitiesOf(std::move(logits))}}};
    }

    Index rawWidth_;
    Index window_;
    Encoder encoder_;
    /// None for the head `none`.
    std::vector<GruLayer> layers_;
    Linear classifier_;
};

/// 0 unless it is a whole number from 1 to `highest`.
int countIn(const model::Json& settings, const char* name, int highest) {
    const model::Json value = settings.value(name, model::Json());
    return value.is_number_integer() && value >= 1 && value <= highest ? value.get<int>() : 0;
}

} // namespace
} // namespace nightscore::builtin

namespace nightscore {

std::shared_ptr<const OwnNetwork> OwnNetwork::of(const model::ModelFile& file) {
    const model::Json& settings = file.settings;
    const bool isGru = settings.at("head") == "gru";
    const int layers = isGru ? builtin::countIn(settings, "layers", 8) : 0;
    const int window = builtin::countIn(settings, "window", 1024);
    const model::Inputs inputs = model::inputsIn(settings);
    const auto eegRows = model::columnsOf(model::eegInputsOf("features"), inputs);
    if (settings.at("encoder") != "features" || !eegRows || window == 0 ||
        (layers == 0 && settings.at("head") != "none"))
        return nullptr;
    builtin::Weights weights(file.weights);
    auto network = std::make_shared<const builtin::Network>(weights, inputs, *eegRows, layers, window);
    return weights.fit() ? network : nullptr;
}

} // namespace nightscore
