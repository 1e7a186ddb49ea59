#pragma once

#include "core/staging/torch/training/corpus.h"

namespace nightscore::nn {

/// The weighted terms of the loss, by name: `stages` for every head, and `beta` and `drift` for `rgflow`.
std::map<std::string, Tensor> lossesOf(Network& network, const Batch& batch, const Tensor& stageWeights);

/// The cross-entropy summed over the scored epochs, each times the weight of its stage.
Tensor summedStageLoss(const Tensor& logits, const Tensor& stages, const Tensor& stageWeights);

} // namespace nightscore::nn
