#pragma once

#include "core/staging/torch/arrays.h"

namespace nightscore::nn {

/// AdamW whose moments are a module's buffers. LibTorch's own saves them only as a pickle, which differs
/// between versions and runs code on loading.
class AdamW : public torch::nn::Module {
public:
    explicit AdamW(double weightDecay) : weightDecay_(weightDecay) {}

    void add(const Tensor& parameter, double learningRate);
    /// Applies and clears the gradients. `number` counts from 1; `schedule` scales every learning rate.
    void step(int64_t number, double schedule);

private:
    struct Slot {
        Tensor parameter;
        Tensor mean;
        Tensor meanSquare;
        double learningRate;
    };

    double weightDecay_;
    std::vector<Slot> slots_;
};

} // namespace nightscore::nn
