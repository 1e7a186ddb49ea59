#include "core/staging/torch/arrays.h"

namespace nightscore::nn {
namespace {

std::map<std::string, Tensor> stateOf(const torch::nn::Module& module) {
    std::map<std::string, Tensor> state;
    for (const auto& group : {module.named_parameters(), module.named_buffers()})
        for (const auto& item : group)
            state[item.key()] = item.value();
    return state;
}

} // namespace

Tensor toTensor(const model::Array& array) {
    Tensor tensor = torch::empty(array.shape);
    std::ranges::copy(array.values, tensor.data_ptr<float>());
    return tensor;
}

model::Array toArray(const Tensor& tensor) {
    const Tensor plain = tensor.detach().to(torch::kCPU, torch::kFloat).contiguous();
    const float* first = plain.data_ptr<float>();
    return {plain.sizes().vec(), {first, first + plain.numel()}};
}

Weights weightsOf(const torch::nn::Module& module) {
    Weights weights;
    for (const auto& [name, tensor] : stateOf(module))
        weights[name] = toArray(tensor);
    return weights;
}

void loadWeights(torch::nn::Module& module, const Weights& weights) {
    const torch::NoGradGuard noGradients;
    const auto state = stateOf(module);
    if (state.size() != weights.size())
        throw std::invalid_argument("the weights do not fit the settings");
    for (const auto& [name, tensor] : state) {
        const auto found = weights.find(name);
        if (found == weights.end() || found->second.shape != tensor.sizes().vec())
            throw std::invalid_argument("the weights " + name + " do not fit the settings");
        tensor.copy_(toTensor(found->second));
    }
}

} // namespace nightscore::nn
