#pragma once

#include "core/staging/torch/libtorch.h"

namespace nightscore::nn {

/// What `gru->forward` gives for a two-way, batch-first GRU. On the CPU LibTorch records a dozen operations
/// for each step of each layer, which costs several times the arithmetic; here a pass is one.
Tensor runCell(torch::nn::GRU& gru, const Tensor& sequences);

} // namespace nightscore::nn
