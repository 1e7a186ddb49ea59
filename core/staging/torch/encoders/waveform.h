#pragma once

#include "core/staging/torch/encoders/encoder.h"

namespace nightscore::nn {

/// An encoder of an epoch's 3,000 samples at 100 Hz.
class WaveformEncoder : public Encoder {
public:
    int64_t rawWidth() const override { return model::epochSamples; }

    /// The median epoch's deviation, since many recordings are not calibrated.
    Tensor scaleOf(const Tensor& night) const override {
        return night.std(at::IntArrayRef{1}).median().clamp_min(1e-12);
    }

    Tensor inputsOf(const Tensor& raw, const Tensor& scale) const override {
        return ((raw - raw.mean(1, true)) / scale).clamp(-20, 20);
    }

    /// Polarity is a convention of the lab.
    Distorted distortedInputsOf(const Tensor& raw, const Tensor& scale, Random& random) const override {
        return {inputsOf(raw, random() % 2 == 0 ? scale : -scale), {}};
    }
};

} // namespace nightscore::nn
