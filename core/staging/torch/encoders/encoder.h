#pragma once

#include "core/staging/torch/settings.h"

namespace nightscore::nn {

/// Turns each epoch into one embedding. A raw row is what the caller measured of an epoch; an input row is
/// that, scaled by its night. Rows are prepared on the CPU.
class Encoder : public torch::nn::Module {
public:
    struct Distorted {
        Tensor inputs;
        /// What was added to each of the EEG's raw columns, so that a target that depends on them can follow.
        Tensor rawShift;
    };

    virtual int64_t rawWidth() const = 0;
    virtual Tensor scaleOf(const Tensor& night) const = 0;
    virtual Tensor inputsOf(const Tensor& raw, const Tensor& scale) const = 0;
    /// The inputs as another lead or amplifier might have given them, for training.
    virtual Distorted distortedInputsOf(const Tensor& raw, const Tensor& scale, Random& random) const = 0;
    /// epochs × inputs → epochs × embeddingWidth
    virtual Tensor forward(const Tensor& inputs) = 0;
    /// The scalar penalty of `rgflow`, from the last `forward` in training.
    virtual Tensor drift() const { return {}; }
};

struct EncoderKind {
    std::string name;
    Json defaults;
    std::shared_ptr<Encoder> (*make)(const Settings&);
    /// Whether β is learned from its embeddings.
    bool learnsBeta = false;
};

EncoderKind encoderKind(const std::string& name);

/// The encoder that the settings name, joined with the other signals among their inputs.
std::shared_ptr<Encoder> makeEncoder(const Settings& settings);

/// Of a contiguous tensor on the CPU, for as long as that lives.
inline std::span<const float> valuesOf(const Tensor& tensor) {
    return {tensor.data_ptr<float>(), std::size_t(tensor.numel())};
}

inline Tensor matrixOf(std::vector<float> values, int64_t columns) {
    return torch::from_blob(values.data(), {std::ssize(values) / columns, columns}).clone();
}

} // namespace nightscore::nn
