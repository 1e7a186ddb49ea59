#include "core/staging/model/feature_inputs.h"

#include "core/staging/model/night_scale.h"

namespace nightscore::model {
namespace {

// Columns of a raw row.
constexpr int firstEntropy = int(featureColumn("a5_entropy"));
constexpr int firstShare = int(featureColumn("delta_rel"));
constexpr int shareBands = 5;
constexpr int spectralEntropy = int(featureColumn("spectral_entropy"));
constexpr int spectralEdge = int(featureColumn("sef95"));

using Descriptors = std::array<float, descriptorCount>;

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

// Places in a night's scale.
constexpr int levelPlace = 0;
constexpr int shortnessPlace = 1;
constexpr int firstMedian = 2;
constexpr int firstSpread = firstMedian + descriptorCount;

} // namespace

std::vector<float> featureScaleOf(std::span<const float> rows, std::int64_t step) {
    const std::size_t epochs = rows.size() / featureCount;
    std::vector<float> scale(featureScaleSize);
    // The level rests on 1.5 to 25 Hz, which recorders' filters leave alone.
    std::vector<float> column(epochs);
    for (std::size_t epoch = 0; epoch < epochs; ++epoch) {
        const float* row = &rows[epoch * featureCount];
        column[epoch] = (row[1] + row[2] + row[3] + row[4]) / 4 - 0.2F;
    }
    scale[levelPlace] = quantileOf(column, 0.5);
    scale[shortnessPlace] = shortnessOf(std::int64_t(epochs) * step);

    std::vector<Descriptors> descriptors(epochs);
    for (std::size_t epoch = 0; epoch < epochs; ++epoch)
        descriptors[epoch] = describe(&rows[epoch * featureCount], scale[levelPlace]);
    for (int i = 0; i < descriptorCount; ++i) {
        std::ranges::transform(descriptors, column.begin(), [i](const Descriptors& d) { return d[i]; });
        scale[firstMedian + i] = quantileOf(column, 0.5);
        scale[firstSpread + i] =
            quantileOf(column, 0.95) - quantileOf(column, 0.05) + 0.1F + 2 * scale[shortnessPlace];
    }
    return scale;
}

std::vector<float> featureInputsOf(std::span<const float> rows, std::span<const float> scale,
                                   const Distortion& distortion) {
    std::vector<float> inputs(rows.size() / featureCount * featureInputCount);
    for (std::size_t epoch = 0; epoch < rows.size() / featureCount; ++epoch) {
        const float* row = &rows[epoch * featureCount];
        float* input = &inputs[epoch * featureInputCount];
        const Descriptors plain = describe(row, scale[levelPlace]);
        std::ranges::copy(describe(row, scale[levelPlace], distortion.bandShifts), input);
        for (int i = 0; i < descriptorCount; ++i)
            input[descriptorCount + i] = 3 * (plain[i] - scale[firstMedian + i]) / scale[firstSpread + i];
        input[featureInputCount - 1] = 3 * scale[shortnessPlace];
        for (int i = 0; i < featureInputCount; ++i)
            input[i] =
                std::clamp(input[i] * (1 + distortion.extraGains[i]) + distortion.offsets[i], -6.F, 6.F);
    }
    return inputs;
}

} // namespace nightscore::model
