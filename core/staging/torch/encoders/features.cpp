// A small perceptron on the 19 features.

#include "core/staging/model/feature_inputs.h"
#include "core/staging/torch/encoders/encoder.h"

namespace nightscore::nn {
namespace {

using model::featureCount;
constexpr int inputCount = model::featureInputCount;

Tensor scaledInputs(const Tensor& raw, const Tensor& scale, const model::Distortion& distortion) {
    return matrixOf(model::featureInputsOf(valuesOf(raw.contiguous()), valuesOf(scale), distortion),
                    inputCount);
}

class FeatureEncoder final : public Encoder {
public:
    explicit FeatureEncoder(const Settings& settings)
        : leadShift_(float(settings.number("lead_shift", 0, 2))),
          jitter_(float(settings.number("jitter", 0, 2))),
          first_(register_module("first", torch::nn::Linear(inputCount, embeddingWidth))),
          second_(register_module("second", torch::nn::Linear(embeddingWidth, embeddingWidth))),
          norm_(register_module("norm", torch::nn::LayerNorm(std::vector{embeddingWidth}))) {}

    int64_t rawWidth() const override { return featureCount; }

    Tensor scaleOf(const Tensor& night) const override {
        return torch::tensor(model::featureScaleOf(valuesOf(night.contiguous())));
    }

    Tensor inputsOf(const Tensor& raw, const Tensor& scale) const override {
        return scaledInputs(raw, scale, {});
    }

    Distorted distortedInputsOf(const Tensor& raw, const Tensor& scale, Random& random) const override {
        std::normal_distribution<float> normal;
        model::Distortion distortion;
        // Leads differ in tilt; recorders' filters move the two outer bands most.
        const float tilt = normal(random) * leadShift_ / 2;
        constexpr model::BandShifts freedom{1.5F, 0.6F, 0.6F, 0.6F, 0.6F, 2.0F};
        Tensor rawShift = torch::zeros({featureCount});
        for (int band = 0; band < model::waveletBands; ++band) {
            distortion.bandShifts[band] =
                tilt * (float(band) - 2.5F) + normal(random) * leadShift_ * freedom[band];
            rawShift.data_ptr<float>()[band] = distortion.bandShifts[band];
        }
        for (int i = 0; i < inputCount - 1; ++i) {
            distortion.offsets[i] = normal(random) * jitter_;
            distortion.extraGains[i] = normal(random) * jitter_ / 2;
        }
        return {scaledInputs(raw, scale, distortion), rawShift};
    }

    Tensor forward(const Tensor& inputs) override {
        return norm_(torch::relu(second_(torch::relu(first_(inputs)))));
    }

private:
    float leadShift_;
    float jitter_;
    torch::nn::Linear first_;
    torch::nn::Linear second_;
    torch::nn::LayerNorm norm_;
};

} // namespace

EncoderKind featureEncoderKind() {
    return {"features", {{"lead_shift", 0.1}, {"jitter", 0.3}}, construct<Encoder, FeatureEncoder>};
}

} // namespace nightscore::nn
