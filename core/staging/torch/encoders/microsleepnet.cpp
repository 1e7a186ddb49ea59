// MicroSleepNet (Liu et al. 2023), on 3,000 samples at 100 Hz.

#include "core/staging/torch/encoders/waveform.h"

namespace nightscore::nn {
namespace {

torch::nn::Conv1d sameLengthConvolution(int64_t in, int64_t out, int64_t kernel, int64_t groups = 1,
                                        int64_t dilation = 1) {
    torch::nn::Conv1dOptions options(in, out, kernel);
    options.padding(dilation * (kernel / 2)).dilation(dilation).groups(groups).bias(false);
    return std::make_shared<torch::nn::Conv1dImpl>(options);
}

class ConvolutionUnit : public torch::nn::Module {
public:
    ConvolutionUnit(int64_t in, int64_t out, int64_t groups, int64_t dilation)
        : convolution_(register_module("convolution", sameLengthConvolution(in, out, 3, groups, dilation))),
          norm_(register_module("norm", torch::nn::BatchNorm1d(out))) {}

    Tensor forward(const Tensor& x) { return torch::leaky_relu(norm_(convolution_(x))); }

private:
    torch::nn::Conv1d convolution_;
    torch::nn::BatchNorm1d norm_;
};

struct BlockShape {
    int64_t in;
    int64_t out;
    int64_t groups;
    int64_t pooling;
    int64_t shuffleGroups;
};

class GatedBlock : public torch::nn::Module {
public:
    explicit GatedBlock(const BlockShape& shape)
        : shape_(shape), unit_(register_module("unit", std::make_shared<ConvolutionUnit>(shape.in, shape.out,
                                                                                         shape.groups, 1))),
          channelGate_(register_module("channel_gate", sameLengthConvolution(1, 1, shape.out == 64 ? 3 : 5))),
          timeGate_(register_module("time_gate", sameLengthConvolution(2, 1, 7))) {}

    Tensor forward(const Tensor& input) {
        Tensor x = torch::max_pool1d(unit_->forward(input), shape_.pooling);
        x = x * torch::sigmoid(channelGate_(x.mean(2).unsqueeze(1))).transpose(1, 2);
        x = x * torch::sigmoid(timeGate_(torch::stack({x.amax(1), x.mean(1)}, 1)));
        return x.view({x.size(0), shape_.shuffleGroups, -1, x.size(2)}).transpose(1, 2).flatten(1, 2);
    }

private:
    BlockShape shape_;
    std::shared_ptr<ConvolutionUnit> unit_;
    torch::nn::Conv1d channelGate_;
    torch::nn::Conv1d timeGate_;
};

class MicroSleepNet final : public WaveformEncoder {
public:
    explicit MicroSleepNet(const Settings& settings) {
        for (const BlockShape& shape :
             {BlockShape{1, 64, 1, 3, 1}, BlockShape{64, 128, 64, 3, 32}, BlockShape{128, 128, 64, 3, 64},
              BlockShape{128, 128, 64, 3, 64}, BlockShape{128, 128, 64, 1, 1}})
            layers_->push_back(std::make_shared<GatedBlock>(shape));
        layers_->push_back(torch::nn::Dropout(0.5));
        if (settings.count("fusion", 0, 1) == 1) {
            layers_->push_back(std::make_shared<ConvolutionUnit>(128, 32, 1, 1));
            layers_->push_back(std::make_shared<ConvolutionUnit>(32, 64, 1, 2));
            layers_->push_back(std::make_shared<ConvolutionUnit>(64, embeddingWidth, 1, 4));
        }
        register_module("layers", layers_);
    }

    Tensor forward(const Tensor& inputs) override { return layers_->forward(inputs.unsqueeze(1)).mean(2); }

private:
    torch::nn::Sequential layers_;
};

} // namespace

EncoderKind microSleepNetKind() {
    // The recipe of the random-attention paper.
    return {"microsleepnet",
            {{"fusion", 1},
             {"window", 10},
             {"batch_epochs", 200},
             {"passes", 100},
             {"min_steps", 1},
             {"patience", 10},
             {"warmup_share", 0.05},
             {"learning_rate", 1e-3},
             {"attention_learning_rate", 1e-4},
             {"weight_decay", 1e-4},
             {"rare_stage_boost", 0},
             {"n3_weight", 1},
             {"excerpt_share", 0},
             {"fragmented_share", 0}},
            construct<Encoder, MicroSleepNet>};
}

} // namespace nightscore::nn
