#include "core/staging/torch/heads/gru_pass.h"

namespace nightscore::nn {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::tensor_list;

/// The reset gate, the update gate and the candidate lie side by side, in this order.
constexpr int64_t gateCount = 3;

/// One layer in one direction. Tensors are steps × sequences × units, or × gates · units.
struct GruPass : torch::autograd::Function<GruPass> {
    static Tensor forward(AutogradContext* context, const Tensor& fromInput, const Tensor& weight,
                          const Tensor& bias) {
        const int64_t steps = fromInput.size(0);
        const int64_t sequences = fromInput.size(1);
        const int64_t units = weight.size(1);
        const Tensor states = torch::zeros({steps + 1, sequences, units});
        const Tensor fromState = bias.repeat({steps, sequences, 1});
        const Tensor gates = torch::empty({steps, sequences, 2 * units});
        const Tensor candidates = torch::empty({steps, sequences, units});
        const Tensor transposed = weight.t().contiguous();
        const auto input = fromInput.accessor<float, 3>();
        const auto recurrent = fromState.accessor<float, 3>();
        auto state = states.accessor<float, 3>();
        auto gate = gates.accessor<float, 3>();
        auto candidate = candidates.accessor<float, 3>();
        for (int64_t step = 0; step < steps; ++step) {
            fromState[step].addmm_(states[step], transposed);
            for (int64_t row = 0; row < sequences; ++row)
                std::transform(input[step][row].data(), input[step][row].data() + 2 * units,
                               recurrent[step][row].data(), gate[step][row].data(), std::plus());
            gates[step].sigmoid_();
            for (int64_t row = 0; row < sequences; ++row) {
                const float* reset = gate[step][row].data();
                const float* ofInput = input[step][row].data() + 2 * units;
                const float* ofState = recurrent[step][row].data() + 2 * units;
                float* sum = candidate[step][row].data();
                for (int64_t i = 0; i < units; ++i)
                    sum[i] = ofInput[i] + reset[i] * ofState[i];
            }
            candidates[step].tanh_();
            for (int64_t row = 0; row < sequences; ++row) {
                const float* update = gate[step][row].data() + units;
                const float* fresh = candidate[step][row].data();
                const float* before = state[step][row].data();
                float* after = state[step + 1][row].data();
                for (int64_t i = 0; i < units; ++i)
                    after[i] = fresh[i] + update[i] * (before[i] - fresh[i]);
            }
        }
        context->save_for_backward({weight, states, fromState, gates, candidates});
        return states.slice(0, 1).clone();
    }

    static tensor_list backward(AutogradContext* context, const tensor_list& ofOutputs) {
        const tensor_list saved = context->get_saved_variables();
        const Tensor& weight = saved[0];
        const Tensor& states = saved[1];
        const auto state = states.accessor<float, 3>();
        const auto recurrent = saved[2].accessor<float, 3>();
        const auto gate = saved[3].accessor<float, 3>();
        const auto candidate = saved[4].accessor<float, 3>();
        const int64_t steps = candidate.size(0);
        const int64_t sequences = candidate.size(1);
        const int64_t units = candidate.size(2);
        const Tensor toInput = torch::empty({steps, sequences, gateCount * units});
        const Tensor toRecurrent = torch::empty_like(toInput);
        const Tensor carried = torch::zeros({sequences, units});
        auto inputSlopes = toInput.accessor<float, 3>();
        auto recurrentSlopes = toRecurrent.accessor<float, 3>();
        for (int64_t step = steps - 1; step >= 0; --step) {
            carried.add_(ofOutputs[0][step]);
            for (int64_t row = 0; row < sequences; ++row) {
                const float* reset = gate[step][row].data();
                const float* update = reset + units;
                const float* fresh = candidate[step][row].data();
                const float* before = state[step][row].data();
                const float* ofState = recurrent[step][row].data() + 2 * units;
                float* slope = carried.data_ptr<float>() + row * units;
                float* byInput = inputSlopes[step][row].data();
                float* byState = recurrentSlopes[step][row].data();
                for (int64_t i = 0; i < units; ++i) {
                    const float ofFresh = slope[i] * (1 - update[i]) * (1 - fresh[i] * fresh[i]);
                    byInput[i] = byState[i] = ofFresh * ofState[i] * reset[i] * (1 - reset[i]);
                    byInput[units + i] = byState[units + i] =
                        slope[i] * (before[i] - fresh[i]) * update[i] * (1 - update[i]);
                    byInput[2 * units + i] = ofFresh;
                    byState[2 * units + i] = ofFresh * reset[i];
                    slope[i] *= update[i];
                }
            }
            carried.addmm_(toRecurrent[step], weight);
        }
        const Tensor flat = toRecurrent.flatten(0, 1);
        return {toInput, flat.t().mm(states.slice(0, 0, steps).flatten(0, 1)), flat.sum(0)};
    }
};

} // namespace

Tensor runCell(torch::nn::GRU& gru, const Tensor& sequences) {
    if (!sequences.is_cpu())
        return std::get<0>(gru->forward(sequences));
    const auto parameters = gru->named_parameters();
    const auto pass = [&](const Tensor& steps, const std::string& suffix) {
        const Tensor fromInput =
            torch::linear(steps, parameters["weight_ih_l" + suffix], parameters["bias_ih_l" + suffix]);
        return GruPass::apply(fromInput.contiguous(), parameters["weight_hh_l" + suffix],
                              parameters["bias_hh_l" + suffix]);
    };
    Tensor steps = sequences.transpose(0, 1).contiguous();
    for (int64_t layer = 0; layer < gru->options.num_layers(); ++layer) {
        const std::string number = std::to_string(layer);
        steps = torch::cat({pass(steps, number), pass(steps.flip(0), number + "_reverse").flip(0)}, 2);
    }
    return steps.transpose(0, 1);
}

} // namespace nightscore::nn
