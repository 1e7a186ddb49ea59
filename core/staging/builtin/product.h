#pragma once

#include <cstddef>

namespace nightscore::builtin {

/// outputs = weights · inputs + bias. Each matrix lies column after column.
struct AffineProduct {
    static constexpr std::ptrdiff_t leastRows = 16;

    const float* weights;
    const float* bias;
    const float* inputs;
    float* outputs;
    /// Of the outputs, which are at least `leastRows`.
    std::ptrdiff_t rows;
    std::ptrdiff_t columns;
    /// The rows of the inputs, and the distance between their columns.
    std::ptrdiff_t depth;
    std::ptrdiff_t inputStride;
};

/// Eigen is compiled for the oldest processors. This uses the wider vectors of newer ones, which is most of a
/// network's speed.
void compute(const AffineProduct& product);

} // namespace nightscore::builtin
