#include "core/staging/builtin/product.h"

#include "core/base/common/wide_vectors.h"

#include <algorithm>
#include <cstring>

namespace nightscore::builtin {

namespace {

using EightFloats = float __attribute__((vector_size(32)));

/// Sixteen rows of so many columns, whose sums all stay in registers.
template <int columns>
[[gnu::always_inline]] inline void computeTile(const AffineProduct& product, std::ptrdiff_t row,
                                               std::ptrdiff_t column) {
    constexpr std::size_t bytes = sizeof(EightFloats);
    EightFloats
        upperSums[columns]{}; // NOLINT(*-avoid-c-arrays): a template's argument would lose the attribute.
    EightFloats lowerSums[columns]{}; // NOLINT(*-avoid-c-arrays)
    EightFloats upper;
    EightFloats lower;
    const float* inputs = product.inputs + column * product.inputStride;
    for (std::ptrdiff_t step = 0; step < product.depth; ++step) {
        std::memcpy(&upper, product.weights + step * product.rows + row, bytes);
        std::memcpy(&lower, product.weights + step * product.rows + row + 8, bytes);
#pragma GCC unroll 6
        for (int i = 0; i < columns; ++i) {
            const float input = inputs[i * product.inputStride + step];
            upperSums[i] += upper * input;
            lowerSums[i] += lower * input;
        }
    }
    std::memcpy(&upper, product.bias + row, bytes);
    std::memcpy(&lower, product.bias + row + 8, bytes);
#pragma GCC unroll 6
    for (int i = 0; i < columns; ++i) {
        const EightFloats upperOutputs = upperSums[i] + upper;
        const EightFloats lowerOutputs = lowerSums[i] + lower;
        std::memcpy(product.outputs + (column + i) * product.rows + row, &upperOutputs, bytes);
        std::memcpy(product.outputs + (column + i) * product.rows + row + 8, &lowerOutputs, bytes);
    }
}

/// The last tile of each side overlaps the one before it.
template <int columns>
[[gnu::always_inline]] inline void computeTiles(const AffineProduct& product) {
    constexpr std::ptrdiff_t rows = AffineProduct::leastRows;
    for (std::ptrdiff_t column = 0; column < product.columns; column += columns)
        for (std::ptrdiff_t row = 0; row < product.rows; row += rows)
            computeTile<columns>(product, std::min(row, product.rows - rows),
                                 std::min(column, product.columns - columns));
}

NIGHTSCORE_FOR_EACH_PROCESSOR void computeOnThisProcessor(const AffineProduct& product) {
    constexpr int widestTile = 6;
    if (product.columns >= widestTile)
        computeTiles<widestTile>(product);
    else
        computeTiles<1>(product);
}

} // namespace

void compute(const AffineProduct& product) {
    computeOnThisProcessor(product);
}

} // namespace nightscore::builtin
