#pragma once

#include "core/nn/libtorch.h"

namespace nightscore::nn {

using Weights = std::map<std::string, wire::Array>;

Tensor toTensor(const wire::Array& array);
wire::Array toArray(const Tensor& tensor);

/// Parameters and buffers, by name.
Weights weightsOf(const torch::nn::Module& module);
void loadWeights(torch::nn::Module& module, const Weights& weights);

} // namespace nightscore::nn
