#include "core/base/dsp/wide_loops.h"

#include "core/base/common/wide_vectors.h"

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace nightscore {
namespace {

/// Of a positive number, to a float's precision. Unlike the library's, loops of it run on vectors.
[[gnu::always_inline]] inline float branchlessLogOf(float value) {
    constexpr int mantissaBits = 23;
    constexpr auto rootOfHalf = std::bit_cast<std::int32_t>(std::numbers::sqrt2_v<float> / 2);
    const auto bits = std::bit_cast<std::int32_t>(value);
    const std::int32_t exponent = (bits - rootOfHalf) >> mantissaBits;
    const auto nearOne = std::bit_cast<float>(bits - exponent * (1 << mantissaBits));
    // The series of 2 atanh(z).
    const float z = (nearOne - 1) / (nearOne + 1);
    const float s = z * z;
    return float(exponent) * std::numbers::ln2_v<float> +
           z * (2 + s * (2.F / 3 + s * (2.F / 5 + s * (2.F / 7 + s * (2.F / 9)))));
}

template <class Value>
[[gnu::always_inline]] inline double laneSumOf(const Value* values, std::size_t count) {
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t i = 0; i < count; ++i)
        sum += values[i];
    return sum;
}

template <class Value>
[[gnu::always_inline]] inline double varianceAbout(double mean, const Value* values, std::size_t count) {
    double sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t i = 0; i < count; ++i)
        sum += (values[i] - mean) * (values[i] - mean);
    return sum / double(count);
}

NIGHTSCORE_FOR_EACH_PROCESSOR double meanWidely(const float* samples, std::size_t count) {
    return laneSumOf(samples, count) / double(count);
}

NIGHTSCORE_FOR_EACH_PROCESSOR double varianceWidely(const double* values, std::size_t count) {
    return varianceAbout(laneSumOf(values, count) / double(count), values, count);
}

NIGHTSCORE_FOR_EACH_PROCESSOR Spread spreadWidely(const float* samples, std::size_t count) {
    float lowest = INFINITY;
    float highest = -INFINITY;
#pragma omp simd reduction(min : lowest) reduction(max : highest)
    for (std::size_t i = 0; i < count; ++i) {
        lowest = samples[i] < lowest ? samples[i] : lowest;
        highest = samples[i] > highest ? samples[i] : highest;
    }
    const double mean = laneSumOf(samples, count) / double(count);
    return {
        .mean = mean, .variance = varianceAbout(mean, samples, count), .lowest = lowest, .highest = highest};
}

NIGHTSCORE_FOR_EACH_PROCESSOR int countOutsideWidely(const float* samples, std::size_t count, float low,
                                                     float high) {
    int outside = 0;
    for (std::size_t i = 0; i < count; ++i)
        outside += int(samples[i] <= low) | int(samples[i] >= high);
    return outside;
}

NIGHTSCORE_FOR_EACH_PROCESSOR double entropyWidely(const double* weights, std::size_t count) {
    const double scale = 1 / laneSumOf(weights, count);
    if (!std::isfinite(scale))
        return 0;
    double entropy = 0;
#pragma omp simd reduction(+ : entropy)
    for (std::size_t i = 0; i < count; ++i) {
        const auto share = float(weights[i] * scale);
        entropy -= double(share * branchlessLogOf(share + 1e-30F));
    }
    return entropy;
}

NIGHTSCORE_FOR_EACH_PROCESSOR void taperWidely(const float* samples, std::size_t count, double offset,
                                               const double* window, double* __restrict frame) {
    for (std::size_t i = 0; i < count; ++i)
        frame[i] = (samples[i] - offset) * window[i];
}

} // namespace

Spread spreadOf(std::span<const float> samples) {
    return spreadWidely(samples.data(), samples.size());
}

double wideMeanOf(std::span<const float> samples) {
    return meanWidely(samples.data(), samples.size());
}

double wideVarianceOf(std::span<const double> values) {
    return varianceWidely(values.data(), values.size());
}

int countOutside(std::span<const float> samples, float low, float high) {
    return countOutsideWidely(samples.data(), samples.size(), low, high);
}

double entropyOf(std::span<const double> weights) {
    return entropyWidely(weights.data(), weights.size());
}

void taper(std::span<const float> samples, double offset, std::span<const double> window,
           std::span<double> frame) {
    taperWidely(samples.data(), samples.size(), offset, window.data(), frame.data());
}

} // namespace nightscore
