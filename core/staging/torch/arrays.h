#pragma once

#include "core/staging/torch/libtorch.h"

namespace nightscore::nn {

using Weights = std::map<std::string, model::Array>;

Tensor toTensor(const model::Array& array);
model::Array toArray(const Tensor& tensor);

/// Parameters and buffers, by name.
Weights weightsOf(const torch::nn::Module& module);
void loadWeights(torch::nn::Module& module, const Weights& weights);

} // namespace nightscore::nn
