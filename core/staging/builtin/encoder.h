#pragma once

#include "core/base/common/progress.h"
#include "core/staging/builtin/head.h"
#include "core/staging/model/side_inputs.h"

namespace nightscore::builtin {

/// The feature encoder of core/staging/torch/encoders, with the signals beside the EEG. A raw column is one
/// epoch.
class Encoder {
public:
    Encoder(Weights& weights, const model::Inputs& inputs, std::vector<std::int64_t> eegRows);

    Index rawWidth() const { return rawWidth_; }
    std::int64_t scaleSize() const;
    /// Each column stands for `step` epochs.
    std::vector<float> scaleOf(const Matrix& raw, std::int64_t step = 1) const;
    Matrix embed(const Matrix& raw, std::span<const float> scale) const;
    /// The same on all cores.
    Result<Matrix> embedNight(const Matrix& raw, std::span<const float> scale,
                              const Progress& progress) const;

private:
    struct Joint {
        Linear fromEeg;
        Linear fromSide;
        Linear back;
        LayerNorm norm;
    };

    Index rawWidth_;
    std::vector<std::int64_t> eegRows_;
    model::SideSignals side_;
    std::string eegName_;
    Linear first_;
    Linear second_;
    LayerNorm norm_;
    std::optional<Joint> joint_;
};

std::span<const float> valuesOf(const Matrix& matrix);
Matrix matrixOf(std::span<const float> values, Index rows);

} // namespace nightscore::builtin
