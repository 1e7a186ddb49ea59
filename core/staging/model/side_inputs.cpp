#include "core/staging/model/side_inputs.h"

#include "core/staging/model/night_scale.h"

namespace nightscore::model {
namespace {

/// Of each signal: whether it is there, and how little of it the night has.
constexpr std::int64_t flagsPerSignal = 2;

struct ColumnScale {
    float median = NAN;
    float spread = NAN;
    float shortness = NAN;
};
constexpr std::int64_t numbersPerScale = sizeof(ColumnScale) / sizeof(float);

std::int64_t inputCountOf(const Signal& signal) {
    return viewsPerColumn * std::ssize(signal) + flagsPerSignal;
}

std::vector<Signal> signalsIn(const Inputs& inputs) {
    std::map<std::string, Inputs> byRole;
    for (const Input& input : inputs)
        if (input.role != eegRole)
            byRole[input.role].push_back(input);
    std::vector<Signal> signals;
    signals.reserve(byRole.size());
    for (const auto& [role, own] : byRole)
        signals.push_back(columnsOf(own, inputs).value_or(Signal()));
    return signals;
}

ColumnScale scaleOfColumn(std::span<const float> rows, std::int64_t width, std::int64_t column,
                          std::int64_t step) {
    std::vector<float> known;
    for (std::int64_t cell = column; cell < std::ssize(rows); cell += width)
        if (std::isfinite(rows[cell]))
            known.push_back(rows[cell]);
    if (known.empty())
        return {};
    const float shortness = shortnessOf(std::ssize(known) * step);
    const float range = quantileOf(known, 0.95) - quantileOf(known, 0.05);
    return {.median = quantileOf(known, 0.5), .spread = range + 0.1F + 2 * shortness, .shortness = shortness};
}

/// Leaves `inputs` at zero where the signal is missing.
void describeSignal(const float* row, const Signal& signal, const float* scales, const Mishap& mishap,
                    float* inputs) {
    constexpr float spreadGain = 3;
    constexpr float logGain = 0.6F;
    constexpr float farthest = 6;
    float level = 0;
    for (const std::int64_t column : signal)
        level += row[column] / float(signal.size());
    if (!std::isfinite(level + scales[0]))
        return;
    std::int64_t count = 0;
    ColumnScale scale;
    for (const std::int64_t column : signal) {
        scale = {.median = scales[0], .spread = scales[1], .shortness = scales[2]};
        scales += numbersPerScale;
        inputs[count++] = spreadGain * (row[column] - scale.median) / scale.spread;
        inputs[count++] = logGain * (row[column] - scale.median);
        inputs[count++] = logGain * (row[column] - level);
    }
    for (std::size_t i = 0; i < mishap.offsets.size(); ++i)
        inputs[i] = inputs[i] * (1 + mishap.extraGains[i]) + mishap.offsets[i];
    for (float& input : std::span(inputs, count))
        input = std::clamp(input, -farthest, farthest);
    inputs[count++] = 1;
    inputs[count] = spreadGain * scale.shortness;
}

} // namespace

SideSignals::SideSignals(const Inputs& inputs) : rawWidth_(widthOf(inputs)), signals_(signalsIn(inputs)) {
    for (const Signal& signal : signals_) {
        inputCount_ += inputCountOf(signal);
        scaleSize_ += numbersPerScale * std::ssize(signal);
    }
}

std::vector<float> SideSignals::scaleOf(std::span<const float> rows, std::int64_t step) const {
    std::vector<float> scales;
    for (const Signal& signal : signals_)
        for (const std::int64_t column : signal) {
            const ColumnScale scale = scaleOfColumn(rows, rawWidth_, column, step);
            scales.insert(scales.end(), {scale.median, scale.spread, scale.shortness});
        }
    return scales;
}

std::vector<float> SideSignals::inputsOf(std::span<const float> rows, std::span<const float> scale,
                                         std::vector<Mishap> mishaps) const {
    const std::int64_t epochs = std::ssize(rows) / rawWidth_;
    mishaps.resize(signals_.size());
    std::vector<float> inputs(epochs * inputCount_);
    std::int64_t firstInput = 0;
    for (std::size_t i = 0; i < signals_.size(); ++i) {
        for (std::int64_t epoch = 0; epoch < epochs; ++epoch)
            if (epoch < mishaps[i].firstLost || epoch >= mishaps[i].endLost)
                describeSignal(&rows[epoch * rawWidth_], signals_[i], scale.data(), mishaps[i],
                               &inputs[epoch * inputCount_ + firstInput]);
        scale = scale.subspan(numbersPerScale * signals_[i].size());
        firstInput += inputCountOf(signals_[i]);
    }
    return inputs;
}

} // namespace nightscore::model
