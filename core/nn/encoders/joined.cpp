// Any encoder of the EEG, joined with the signals beside it. Their columns are logs, each signal's with an
// unknown constant, and NaN where the signal is missing.

#include "core/nn/encoders/encoder.h"
#include "core/nn/encoders/night_scale.h"

namespace nightscore::nn {
namespace {

/// Of each column: against the night's spread, against its median, and against the signal's other columns.
constexpr int64_t viewsPerColumn = 3;
/// Of each signal: whether it is there, and how little of it the night has.
constexpr int64_t flagsPerSignal = 2;
constexpr int64_t joiningWidth = 96;

struct ColumnScale {
    float median = NAN;
    float spread = NAN;
    float shortness = NAN;
};
constexpr int64_t numbersPerScale = sizeof(ColumnScale) / sizeof(float);

/// The raw columns of one signal.
using Signal = std::vector<int64_t>;

/// What training does to one signal in one run of epochs.
struct Mishap {
    int64_t firstLost = 0;
    int64_t endLost = 0;
    std::vector<float> offsets;
    std::vector<float> extraGains;
};

int64_t inputCountOf(const Signal& signal) {
    return viewsPerColumn * std::ssize(signal) + flagsPerSignal;
}

std::vector<Signal> signalsIn(const wire::Inputs& inputs) {
    std::map<std::string, wire::Inputs> byRole;
    for (const wire::Input& input : inputs)
        if (input.role != wire::eegRole)
            byRole[input.role].push_back(input);
    std::vector<Signal> signals;
    signals.reserve(byRole.size());
    for (const auto& [role, own] : byRole)
        signals.push_back(wire::columnsOf(own, inputs).value_or(Signal()));
    return signals;
}

ColumnScale scaleOfColumn(const Tensor& night, int64_t column) {
    const auto rows = night.accessor<float, 2>();
    std::vector<float> known;
    for (int64_t epoch = 0; epoch < night.size(0); ++epoch)
        if (std::isfinite(rows[epoch][column]))
            known.push_back(rows[epoch][column]);
    if (known.empty())
        return {};
    const float shortness = shortnessOf(std::ssize(known));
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
    for (const int64_t column : signal)
        level += row[column] / float(signal.size());
    if (!std::isfinite(level + scales[0]))
        return;
    int64_t count = 0;
    ColumnScale scale;
    for (const int64_t column : signal) {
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

class JoinedEncoder final : public Encoder {
public:
    JoinedEncoder(const Settings& settings, const std::vector<int64_t>& eegColumns)
        : rawWidth_(wire::widthOf(settings.inputs())), eegColumns_(torch::tensor(eegColumns)),
          signals_(signalsIn(settings.inputs())), aloneShare_(settings.number("eeg_alone_share", 0, 1)),
          eeg_(register_module("eeg", encoderKind(settings.text("encoder")).make(settings))) {
        for (const Signal& signal : signals_) {
            sideInputs_ += inputCountOf(signal);
            sideScales_ += numbersPerScale * std::ssize(signal);
        }
        // Named apart, so that each starts at a size that suits its inputs.
        fromEeg_ = register_module("from_eeg", torch::nn::Linear(embeddingWidth, joiningWidth));
        fromSide_ = register_module("from_side", torch::nn::Linear(sideInputs_, joiningWidth));
        back_ = register_module("back", torch::nn::Linear(joiningWidth, embeddingWidth));
        norm_ = register_module("norm", torch::nn::LayerNorm(std::vector{embeddingWidth}));
    }

    int64_t rawWidth() const override { return rawWidth_; }

    Tensor scaleOf(const Tensor& night) const override {
        std::vector<float> side;
        for (const Signal& signal : signals_)
            for (const int64_t column : signal) {
                const ColumnScale scale = scaleOfColumn(night, column);
                side.insert(side.end(), {scale.median, scale.spread, scale.shortness});
            }
        return torch::cat({torch::tensor(side), eeg_->scaleOf(eegOf(night)).flatten()});
    }

    Tensor inputsOf(const Tensor& raw, const Tensor& scale) const override {
        return torch::cat({sideInputsOf(raw, scale, std::vector<Mishap>(signals_.size())),
                           eeg_->inputsOf(eegOf(raw), scale.slice(0, sideScales_))},
                          1);
    }

    /// Signals go missing, for the whole run or a part of it, so that one model serves any montage.
    Distorted distortedInputsOf(const Tensor& raw, const Tensor& scale, Random& random) const override {
        const bool isAlone = std::bernoulli_distribution(aloneShare_)(random);
        std::vector<Mishap> mishaps;
        for (const Signal& signal : signals_)
            mishaps.push_back(isAlone ? Mishap{.endLost = raw.size(0)}
                                      : mishapOf(signal, raw.size(0), random));
        Distorted distorted = eeg_->distortedInputsOf(eegOf(raw), scale.slice(0, sideScales_), random);
        distorted.inputs = torch::cat({sideInputsOf(raw, scale, mishaps), distorted.inputs}, 1);
        return distorted;
    }

    Tensor forward(const Tensor& inputs) override {
        const Tensor eeg = eeg_->forward(inputs.slice(1, sideInputs_));
        return norm_(eeg + back_(torch::relu(fromEeg_(eeg) + fromSide_(inputs.slice(1, 0, sideInputs_)))));
    }

private:
    static Mishap mishapOf(const Signal& signal, int64_t epochs, Random& random) {
        constexpr double missingShare = 0.15;
        constexpr double failingShare = 0.1;
        constexpr float jitter = 0.25F;
        Mishap mishap;
        const double fate = std::uniform_real_distribution<double>(0, 1)(random);
        if (fate < missingShare) {
            mishap.endLost = epochs;
        } else if (fate < missingShare + failingShare) {
            mishap.firstLost = std::uniform_int_distribution<int64_t>(-epochs / 2, epochs)(random);
            mishap.endLost = mishap.firstLost + std::uniform_int_distribution<int64_t>(1, epochs)(random);
        }
        std::normal_distribution<float> normal(0, jitter);
        for (int64_t i = 0; i < viewsPerColumn * std::ssize(signal); ++i) {
            mishap.offsets.push_back(normal(random));
            mishap.extraGains.push_back(normal(random) / 2);
        }
        return mishap;
    }

    Tensor eegOf(const Tensor& raw) const { return raw.index_select(1, eegColumns_); }

    Tensor sideInputsOf(const Tensor& raw, const Tensor& scale, const std::vector<Mishap>& mishaps) const {
        const Tensor rows = raw.contiguous();
        const int64_t epochs = rows.size(0);
        Tensor inputs = torch::zeros({epochs, sideInputs_});
        const float* firstRow = rows.data_ptr<float>();
        const float* scales = scale.data_ptr<float>();
        auto* input = inputs.data_ptr<float>();
        for (std::size_t i = 0; i < signals_.size(); ++i) {
            for (int64_t epoch = 0; epoch < epochs; ++epoch)
                if (epoch < mishaps[i].firstLost || epoch >= mishaps[i].endLost)
                    describeSignal(firstRow + epoch * rawWidth_, signals_[i], scales, mishaps[i],
                                   input + epoch * sideInputs_);
            scales += numbersPerScale * std::ssize(signals_[i]);
            input += inputCountOf(signals_[i]);
        }
        return inputs;
    }

    int64_t rawWidth_;
    Tensor eegColumns_;
    std::vector<Signal> signals_;
    double aloneShare_;
    int64_t sideInputs_ = 0;
    int64_t sideScales_ = 0;
    std::shared_ptr<Encoder> eeg_;
    torch::nn::Linear fromEeg_{nullptr};
    torch::nn::Linear fromSide_{nullptr};
    torch::nn::Linear back_{nullptr};
    torch::nn::LayerNorm norm_{nullptr};
};

} // namespace

std::shared_ptr<Encoder> makeEncoder(const Settings& settings) {
    const wire::Inputs own = wire::eegInputsOf(settings.text("encoder"));
    if (settings.inputs() == own)
        return encoderKind(settings.text("encoder")).make(settings);
    const auto columns = wire::columnsOf(own, settings.inputs());
    if (!columns || signalsIn(settings.inputs()).empty())
        throw std::invalid_argument("its inputs are not those that its encoder needs");
    return std::make_shared<JoinedEncoder>(settings, *columns);
}

} // namespace nightscore::nn
