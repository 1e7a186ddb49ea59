#include "core/staging/builtin/encoder.h"

#include "core/staging/model/feature_inputs.h"

namespace nightscore::builtin {

std::span<const float> valuesOf(const Matrix& matrix) {
    return {matrix.data(), std::size_t(matrix.size())};
}

Matrix matrixOf(std::span<const float> values, Index rows) {
    return Matrix::Map(values.data(), rows, std::ssize(values) / rows);
}

Encoder::Encoder(Weights& weights, const model::Inputs& inputs, std::vector<std::int64_t> eegRows)
    : rawWidth_(model::widthOf(inputs)), eegRows_(std::move(eegRows)), side_(inputs),
      eegName_(side_.all().empty() ? "encoder." : "encoder.eeg."),
      first_(weights, eegName_ + "first.", model::featureInputCount, embeddingWidth),
      second_(weights, eegName_ + "second.", embeddingWidth, embeddingWidth),
      norm_(weights, eegName_ + "norm.", embeddingWidth) {
    constexpr Index joiningWidth = 96;
    if (!side_.all().empty())
        joint_ = {.fromEeg = Linear(weights, "encoder.from_eeg.", embeddingWidth, joiningWidth),
                  .fromSide = Linear(weights, "encoder.from_side.", side_.inputCount(), joiningWidth),
                  .back = Linear(weights, "encoder.back.", joiningWidth, embeddingWidth),
                  .norm = LayerNorm(weights, "encoder.norm.", embeddingWidth)};
}

std::int64_t Encoder::scaleSize() const {
    return side_.scaleSize() + model::featureScaleSize;
}

std::vector<float> Encoder::scaleOf(const Matrix& raw, std::int64_t step) const {
    std::vector<float> scale = side_.scaleOf(valuesOf(raw), step);
    std::ranges::copy(model::featureScaleOf(valuesOf(raw(eegRows_, Eigen::all)), step),
                      std::back_inserter(scale));
    return scale;
}

Matrix Encoder::embed(const Matrix& raw, std::span<const float> scale) const {
    const Matrix inputs = matrixOf(
        model::featureInputsOf(valuesOf(raw(eegRows_, Eigen::all)), scale.subspan(side_.scaleSize())),
        model::featureInputCount);
    Matrix eeg = norm_(second_(first_(inputs).cwiseMax(0)).cwiseMax(0));
    if (!joint_)
        return eeg;
    const Matrix side = matrixOf(side_.inputsOf(valuesOf(raw), scale), side_.inputCount());
    return joint_->norm(eeg + joint_->back((joint_->fromEeg(eeg) + joint_->fromSide(side)).cwiseMax(0)));
}

Result<Matrix> Encoder::embedNight(const Matrix& raw, std::span<const float> scale,
                                   const Progress& progress) const {
    constexpr Index batch = 256;
    Matrix embeddings(embeddingWidth, raw.cols());
    RETURN_IF_ERROR(parallelFor((raw.cols() + batch - 1) / batch, {progress.stop}, [&](Index number) {
        const Index count = std::min(batch, raw.cols() - number * batch);
        embeddings.middleCols(number * batch, count) = embed(raw.middleCols(number * batch, count), scale);
        return Result<>();
    }));
    return embeddings;
}

} // namespace nightscore::builtin
