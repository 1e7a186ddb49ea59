#pragma once

#include <cstddef>
#include <span>

namespace nightscore::builtin {

/// What a recurrent cell's input and its state add to its gates, which lie one after another in LibTorch's
/// order.
struct GateSums {
    const float* ofInput;
    const float* ofState;
    /// Of one gate.
    std::ptrdiff_t size;
};

void stepGru(const GateSums& sums, float* state);
void stepLstm(const GateSums& sums, float* state, float* memory);
void takeTanh(std::span<float> values);

} // namespace nightscore::builtin
