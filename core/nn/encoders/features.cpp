// A small perceptron on the 19 features. No input depends on the amplifier's gain.

#include "core/nn/encoders/encoder.h"
#include "core/nn/encoders/night_scale.h"

namespace nightscore::nn {
namespace {

// Columns of a raw row.
constexpr int waveletBands = 6;
constexpr int firstEntropy = int(wire::featureColumn("a5_entropy"));
constexpr int firstShare = int(wire::featureColumn("delta_rel"));
constexpr int shareBands = 5;
constexpr int spectralEntropy = int(wire::featureColumn("spectral_entropy"));
constexpr int spectralEdge = int(wire::featureColumn("sef95"));
constexpr int featureCount = wire::featureNames.size();

constexpr int descriptorCount = 28;
/// Each descriptor as it is and scaled by its night, then how short the night is.
constexpr int inputCount = 2 * descriptorCount + 1;

using Descriptors = std::array<float, descriptorCount>;
using BandShifts = std::array<float, waveletBands>;

// What the training nights usually show. Each descriptor is a departure from it, times a gain that brings
// its spread near 1.
constexpr BandShifts usualLevel{1.2F, 0.8F, 0.45F, 0.05F, -0.5F, -1.0F};
constexpr BandShifts usualEntropy{3.6F, 3.7F, 4.3F, 4.9F, 5.6F, 6.4F};
constexpr std::array<float, shareBands> usualLogShare{-0.15F, -0.95F, -1.35F, -1.55F, -2.1F};
constexpr float usualSpectralEntropy = 2.6F;
constexpr float usualLogEdge = 1.05F;
constexpr float bandGain = 2;
constexpr float stepGain = 2;
constexpr float entropyGain = 3;
constexpr float spectralEntropyGain = 2;
constexpr float edgeGain = 3;
// Floors, so that a flat epoch has a logarithm.
constexpr float leastShare = 1e-6F;
constexpr float lowestEdgeHz = 0.5F;

/// The shift of each Fourier band against delta, from those of the wavelet bands that it overlaps.
std::array<float, shareBands> shareShiftsOf(const BandShifts& shifts) {
    const auto [a5, d5, d4, d3, d2, d1] = shifts;
    const float delta = (a5 + d5) / 2;
    const float theta = (3 * d4 + d3) / 4;
    return {0, theta - delta, d3 - delta, d2 - delta, d1 - delta};
}

/// Logs and differences of neighbouring bands. `shifts` are added to the log power of the wavelet bands.
Descriptors describe(const float* raw, float level, const BandShifts& shifts = {}) {
    Descriptors descriptors{};
    int count = 0;
    const auto add = [&](float value) { descriptors[count++] = value; };
    const auto addStepsBetweenLast = [&](int bands) {
        const int first = count - bands;
        for (int band = first + 1; band < first + bands; ++band)
            add(stepGain * (descriptors[band] - descriptors[band - 1]));
    };

    for (int band = 0; band < waveletBands; ++band)
        add(bandGain * (raw[band] + shifts[band] - level - usualLevel[band]));
    addStepsBetweenLast(waveletBands);

    const auto shareShifts = shareShiftsOf(shifts);
    for (int band = 0; band < shareBands; ++band) {
        const float logShare = std::log10(std::max(raw[firstShare + band], leastShare));
        add(bandGain * (logShare + shareShifts[band] - usualLogShare[band]));
    }
    addStepsBetweenLast(shareBands);

    for (int band = 0; band < waveletBands; ++band)
        add(entropyGain * (raw[firstEntropy + band] - usualEntropy[band]));
    add(spectralEntropyGain * (raw[spectralEntropy] - usualSpectralEntropy));
    const float logEdge = std::log10(std::max(raw[spectralEdge], lowestEdgeHz));
    add(edgeGain * (logEdge - usualLogEdge));
    return descriptors;
}

/// A view of the tensor that `scaleOf` returns.
struct NightScale {
    static constexpr int size = 2 + 2 * descriptorCount;

    explicit NightScale(const Tensor& scale) : values(scale.data_ptr<float>()) {}
    float& level() const { return values[0]; }
    float& shortness() const { return values[1]; }
    float& median(int descriptor) const { return values[2 + descriptor]; }
    float& spread(int descriptor) const { return values[2 + descriptorCount + descriptor]; }

    float* values;
};

struct Distortion {
    BandShifts bandShifts{};
    std::array<float, inputCount> offsets{};
    std::array<float, inputCount> extraGains{};
};

Tensor scaledInputs(const Tensor& raw, const NightScale& scale, const Distortion& distortion) {
    const Tensor rows = raw.contiguous();
    Tensor inputs = torch::empty({rows.size(0), inputCount});
    const float* row = rows.data_ptr<float>();
    auto* input = inputs.data_ptr<float>();
    for (int64_t left = rows.size(0); left > 0; --left, row += featureCount, input += inputCount) {
        const Descriptors plain = describe(row, scale.level());
        std::ranges::copy(describe(row, scale.level(), distortion.bandShifts), input);
        for (int i = 0; i < descriptorCount; ++i)
            input[descriptorCount + i] = 3 * (plain[i] - scale.median(i)) / scale.spread(i);
        input[inputCount - 1] = 3 * scale.shortness();
        for (int i = 0; i < inputCount; ++i)
            input[i] =
                std::clamp(input[i] * (1 + distortion.extraGains[i]) + distortion.offsets[i], -6.F, 6.F);
    }
    return inputs;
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
        const Tensor rows = night.contiguous();
        const int64_t epochs = rows.size(0);
        const float* raw = rows.data_ptr<float>();
        Tensor result = torch::empty({NightScale::size});
        const NightScale scale(result);

        // The level rests on 1.5 to 25 Hz, which recorders' filters leave alone.
        std::vector<float> column(epochs);
        for (int64_t epoch = 0; epoch < epochs; ++epoch) {
            const float* row = raw + epoch * featureCount;
            column[epoch] = (row[1] + row[2] + row[3] + row[4]) / 4 - 0.2F;
        }
        scale.level() = quantileOf(column, 0.5);
        scale.shortness() = shortnessOf(epochs);

        std::vector<Descriptors> descriptors(epochs);
        for (int64_t epoch = 0; epoch < epochs; ++epoch)
            descriptors[epoch] = describe(raw + epoch * featureCount, scale.level());
        for (int i = 0; i < descriptorCount; ++i) {
            std::ranges::transform(descriptors, column.begin(), [i](const Descriptors& d) { return d[i]; });
            scale.median(i) = quantileOf(column, 0.5);
            scale.spread(i) =
                quantileOf(column, 0.95) - quantileOf(column, 0.05) + 0.1F + 2 * scale.shortness();
        }
        return result;
    }

    Tensor inputsOf(const Tensor& raw, const Tensor& scale) const override {
        return scaledInputs(raw, NightScale(scale), {});
    }

    Distorted distortedInputsOf(const Tensor& raw, const Tensor& scale, Random& random) const override {
        std::normal_distribution<float> normal;
        Distortion distortion;
        // Leads differ in tilt; recorders' filters move the two outer bands most.
        const float tilt = normal(random) * leadShift_ / 2;
        constexpr BandShifts freedom{1.5F, 0.6F, 0.6F, 0.6F, 0.6F, 2.0F};
        Tensor rawShift = torch::zeros({featureCount});
        for (int band = 0; band < waveletBands; ++band) {
            distortion.bandShifts[band] =
                tilt * (float(band) - 2.5F) + normal(random) * leadShift_ * freedom[band];
            rawShift.data_ptr<float>()[band] = distortion.bandShifts[band];
        }
        for (int i = 0; i < inputCount - 1; ++i) {
            distortion.offsets[i] = normal(random) * jitter_;
            distortion.extraGains[i] = normal(random) * jitter_ / 2;
        }
        return {scaledInputs(raw, NightScale(scale), distortion), rawShift};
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
