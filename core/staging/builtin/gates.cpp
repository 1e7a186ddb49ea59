#include "core/staging/builtin/gates.h"

#include "core/base/common/wide_vectors.h"

#include <cmath>

namespace nightscore::builtin {
namespace {

/// The convergent of Lambert's continued fraction that is within 3e-7 of tanh as far as a float tells it
/// from 1. Unlike the library's it has no branch, so that loops of it run on vectors.
[[gnu::always_inline]] inline float tanhOf(float value) {
    constexpr float farthest = 8.3F;
    // Arithmetic, since GCC keeps a comparison of floats as a branch.
    const float x = 0.5F * (std::abs(value + farthest) - std::abs(value - farthest));
    const float s = x * x;
    const float above =
        ((((((s * 1.26488556e-13F + 5.17970635e-10F) * s + 3.22868363e-07F) * s + 6.6252588e-05F) * s +
           0.0052173913F) *
              s +
          0.146666667F) *
             s +
         1);
    const float below =
        ((((((s * 1.15104586e-11F + 1.51938053e-08F) * s + 5.23046747e-06F) * s + 0.00066252588F) * s +
           0.031884058F) *
              s +
          0.48F) *
             s +
         1);
    return x * above / below;
}

[[gnu::always_inline]] inline float sigmoidOf(float value) {
    return 0.5F + 0.5F * tanhOf(0.5F * value);
}

NIGHTSCORE_FOR_EACH_PROCESSOR void stepGruWidely(const float* input, const float* before, std::ptrdiff_t size,
                                                 float* __restrict state) {
    for (std::ptrdiff_t i = 0; i < size; ++i) {
        const float reset = sigmoidOf(input[i] + before[i]);
        const float update = sigmoidOf(input[size + i] + before[size + i]);
        const float fresh = tanhOf(input[2 * size + i] + reset * before[2 * size + i]);
        state[i] = fresh + update * (state[i] - fresh);
    }
}

NIGHTSCORE_FOR_EACH_PROCESSOR void stepLstmWidely(const float* input, const float* before,
                                                  std::ptrdiff_t size, float* __restrict state,
                                                  float* __restrict memory) {
    for (std::ptrdiff_t i = 0; i < size; ++i) {
        const float taken = sigmoidOf(input[i] + before[i]);
        const float kept = sigmoidOf(input[size + i] + before[size + i]);
        const float fresh = tanhOf(input[2 * size + i] + before[2 * size + i]);
        const float shown = sigmoidOf(input[3 * size + i] + before[3 * size + i]);
        memory[i] = kept * memory[i] + taken * fresh;
        state[i] = shown * tanhOf(memory[i]);
    }
}

NIGHTSCORE_FOR_EACH_PROCESSOR void takeTanhWidely(float* values, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
        values[i] = tanhOf(values[i]);
}

} // namespace

void stepGru(const GateSums& sums, float* state) {
    stepGruWidely(sums.ofInput, sums.ofState, sums.size, state);
}

void stepLstm(const GateSums& sums, float* state, float* memory) {
    stepLstmWidely(sums.ofInput, sums.ofState, sums.size, state, memory);
}

void takeTanh(std::span<float> values) {
    takeTanhWidely(values.data(), values.size());
}

} // namespace nightscore::builtin
