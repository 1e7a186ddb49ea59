#include "core/staging/torch/device.h"

#include <cstdlib>

namespace nightscore::nn {
namespace {

void askForRepeatableResults() {
    // cuBLAS repeats itself only with a workspace of fixed size, and reads this when it is first used.
    setenv("CUBLAS_WORKSPACE_CONFIG", ":4096:8",
           0); // NOLINT(concurrency-mt-unsafe): no thread has started yet.
    at::globalContext().setBenchmarkCuDNN(false);
    at::globalContext().setDeterministicCuDNN(true);
    // An operation that has no such algorithm warns, and does not stop the training.
    constexpr bool onlyWarns = true;
    at::globalContext().setDeterministicAlgorithms(true, onlyWarns);
}

} // namespace

DeviceChoice chooseDevice(const std::string& wanted) {
    if (wanted == "cpu")
        return {};
    if (torch::cuda::is_available()) {
        // TF32 would move probabilities by more than the 1e-3 that CPU and GPU may differ.
        at::globalContext().setAllowTF32CuDNN(false);
        at::globalContext().setAllowTF32CuBLAS(false);
        askForRepeatableResults();
        return {torch::kCUDA, {}};
    }
    const std::string reason =
        at::hasCUDA() ? "no CUDA GPU was found" : "nightscore-nn was built with a LibTorch that has no CUDA";
    if (wanted == "cuda")
        throw std::runtime_error("the device cuda cannot be used: " + reason);
    return {torch::kCPU, reason};
}

} // namespace nightscore::nn
