// Any encoder of the EEG, joined with the signals beside it.

#include "core/staging/model/side_inputs.h"
#include "core/staging/torch/encoders/encoder.h"

namespace nightscore::nn {
namespace {

using model::Mishap;
using model::Signal;

constexpr int64_t joiningWidth = 96;

class JoinedEncoder final : public Encoder {
public:
    JoinedEncoder(const Settings& settings, const std::vector<int64_t>& eegColumns)
        : rawWidth_(model::widthOf(settings.inputs())), eegColumns_(torch::tensor(eegColumns)),
          side_(settings.inputs()), aloneShare_(settings.number("eeg_alone_share", 0, 1)),
          eeg_(register_module("eeg", encoderKind(settings.text("encoder")).make(settings))) {
        // Named apart, so that each starts at a size that suits its inputs.
        fromEeg_ = register_module("from_eeg", torch::nn::Linear(embeddingWidth, joiningWidth));
        fromSide_ = register_module("from_side", torch::nn::Linear(side_.inputCount(), joiningWidth));
        back_ = register_module("back", torch::nn::Linear(joiningWidth, embeddingWidth));
        norm_ = register_module("norm", torch::nn::LayerNorm(std::vector{embeddingWidth}));
    }

    int64_t rawWidth() const override { return rawWidth_; }

    Tensor scaleOf(const Tensor& night) const override {
        const std::vector<float> side = side_.scaleOf(valuesOf(night.contiguous()));
        return torch::cat({torch::tensor(side), eeg_->scaleOf(eegOf(night)).flatten()});
    }

    Tensor inputsOf(const Tensor& raw, const Tensor& scale) const override {
        return torch::cat(
            {sideInputsOf(raw, scale, {}), eeg_->inputsOf(eegOf(raw), scale.slice(0, side_.scaleSize()))}, 1);
    }

    /// Signals go missing, for the whole run or a part of it, so that one model serves any montage.
    Distorted distortedInputsOf(const Tensor& raw, const Tensor& scale, Random& random) const override {
        const bool isAlone = std::bernoulli_distribution(aloneShare_)(random);
        std::vector<Mishap> mishaps;
        for (const Signal& signal : side_.all())
            mishaps.push_back(isAlone ? Mishap{.endLost = raw.size(0)}
                                      : mishapOf(signal, raw.size(0), random));
        Distorted distorted = eeg_->distortedInputsOf(eegOf(raw), scale.slice(0, side_.scaleSize()), random);
        distorted.inputs = torch::cat({sideInputsOf(raw, scale, mishaps), distorted.inputs}, 1);
        return distorted;
    }

    Tensor forward(const Tensor& inputs) override {
        const Tensor eeg = eeg_->forward(inputs.slice(1, side_.inputCount()));
        return norm_(eeg +
                     back_(torch::relu(fromEeg_(eeg) + fromSide_(inputs.slice(1, 0, side_.inputCount())))));
    }

    Tensor drift() const override { return eeg_->drift(); }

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
        for (int64_t i = 0; i < model::viewsPerColumn * std::ssize(signal); ++i) {
            mishap.offsets.push_back(normal(random));
            mishap.extraGains.push_back(normal(random) / 2);
        }
        return mishap;
    }

    Tensor eegOf(const Tensor& raw) const { return raw.index_select(1, eegColumns_); }

    Tensor sideInputsOf(const Tensor& raw, const Tensor& scale, const std::vector<Mishap>& mishaps) const {
        return matrixOf(side_.inputsOf(valuesOf(raw.contiguous()), valuesOf(scale), mishaps),
                        side_.inputCount());
    }

    int64_t rawWidth_;
    Tensor eegColumns_;
    model::SideSignals side_;
    double aloneShare_;

    std::shared_ptr<Encoder> eeg_;
    torch::nn::Linear fromEeg_{nullptr};
    torch::nn::Linear fromSide_{nullptr};
    torch::nn::Linear back_{nullptr};
    torch::nn::LayerNorm norm_{nullptr};
};

} // namespace

std::shared_ptr<Encoder> makeEncoder(const Settings& settings) {
    const model::Inputs own = model::eegInputsOf(settings.text("encoder"));
    if (settings.inputs() == own)
        return encoderKind(settings.text("encoder")).make(settings);
    const auto columns = model::columnsOf(own, settings.inputs());
    if (!columns || model::SideSignals(settings.inputs()).all().empty())
        throw std::invalid_argument("its inputs are not those that its encoder needs");
    return std::make_shared<JoinedEncoder>(settings, *columns);
}

} // namespace nightscore::nn
