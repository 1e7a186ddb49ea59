#pragma once

#include "core/staging/torch/libtorch.h"

namespace nightscore::nn {

struct DeviceChoice {
    torch::Device device = torch::kCPU;
    /// Why `auto` did not get a GPU.
    std::string fallbackReason;
};

/// `wanted` is auto, cpu or cuda. Throws where cuda is wanted and absent.
DeviceChoice chooseDevice(const std::string& wanted);

} // namespace nightscore::nn
