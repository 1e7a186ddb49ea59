#include "core/staging/torch/training/adamw.h"

namespace nightscore::nn {

void AdamW::add(const Tensor& parameter, double learningRate) {
    const std::string number = std::to_string(slots_.size());
    slots_.push_back({parameter, register_buffer("mean" + number, torch::zeros_like(parameter)),
                      register_buffer("mean_square" + number, torch::zeros_like(parameter)), learningRate});
}

void AdamW::step(int64_t number, double schedule) {
    constexpr double meanMemory = 0.9;
    constexpr double squareMemory = 0.98;
    const torch::NoGradGuard noGradients;
    const double meanBias = 1 - std::pow(meanMemory, number);
    const double squareBias = 1 - std::pow(squareMemory, number);
    for (const Slot& slot : slots_) {
        const Tensor& gradient = slot.parameter.grad();
        if (!gradient.defined())
            continue;
        const double rate = slot.learningRate * schedule;
        slot.mean.lerp_(gradient, 1 - meanMemory);
        slot.meanSquare.mul_(squareMemory).addcmul_(gradient, gradient, 1 - squareMemory);
        // Biases and norms are left to the data.
        if (slot.parameter.dim() > 1)
            slot.parameter.mul_(1 - rate * weightDecay_);
        slot.parameter.addcdiv_(slot.mean, (slot.meanSquare / squareBias).sqrt_().add_(1e-8),
                                -rate / meanBias);
        slot.parameter.mutable_grad().reset();
    }
}

} // namespace nightscore::nn
