#pragma once

// clang needs IValue complete before the umbrella header.
#include "core/staging/model/inputs.h"

#include <ATen/core/ivalue.h>

#include <torch/torch.h>

#include <random>

/// The networks. LibTorch reports by exceptions, so this library does too; `serve` turns them into values.
namespace nightscore::nn {

using model::Json;
using std::int64_t;
using torch::Tensor;
using Random = std::mt19937_64;

inline constexpr int64_t embeddingWidth = 128;
inline constexpr int64_t stageCount = 5;

} // namespace nightscore::nn
