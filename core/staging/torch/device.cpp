#include "core/staging/torch/device.h"

namespace nightscore::nn {

DeviceChoice chooseDevice(const std::string& wanted) {
    if (wanted == "cpu")
        return {};
    if (torch::cuda::is_available()) {
        // TF32 would move probabilities by more than the 1e-3 that CPU and GPU may differ.
        at::globalContext().setAllowTF32CuDNN(false);
        at::globalContext().setAllowTF32CuBLAS(false);
        return {torch::kCUDA, {}};
    }
    const std::string reason =
        at::hasCUDA() ? "no CUDA GPU was found" : "nightscore-nn was built with a LibTorch that has no CUDA";
    if (wanted == "cuda")
        throw std::runtime_error("the device cuda cannot be used: " + reason);
    return {torch::kCPU, reason};
}

} // namespace nightscore::nn
