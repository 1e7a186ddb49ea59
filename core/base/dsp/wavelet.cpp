#include "core/base/dsp/wavelet.h"

#include "core/base/common/wide_vectors.h"

#include <algorithm>
#include <array>
#include <memory>

namespace nightscore {
namespace {

constexpr std::size_t taps = 8;
constexpr std::array<double, taps> scalingFilter{
    0.2303778133088965,   0.7148465705529157,   0.6308807679298589, -0.027983769416859854,
    -0.18703481171909309, 0.030841381835560764, 0.0328830116668852, -0.010597401785069032};

/// Both filters at every second sample, for `count` outputs each.
NIGHTSCORE_FOR_EACH_PROCESSOR void splitBand(const double* samples, std::size_t count,
                                             double* __restrict evens, double* __restrict odds,
                                             double* __restrict smooth, double* __restrict detail) {
    // Apart, the even and the odd samples lie in the order in which the sums take them.
    for (std::size_t i = 0; i < count + taps / 2 - 1; ++i) {
        evens[i] = samples[2 * i];
        odds[i] = samples[2 * i + 1];
    }
    for (std::size_t i = 0; i < count; ++i) {
        double low = 0;
        double high = 0;
#pragma GCC unroll 4
        for (std::size_t tap = 0; tap < taps; tap += 2) {
            const double even = evens[i + tap / 2];
            const double odd = odds[i + tap / 2];
            low += scalingFilter[tap] * even + scalingFilter[tap + 1] * odd;
            high += scalingFilter[taps - 1 - tap] * even - scalingFilter[taps - 2 - tap] * odd;
        }
        smooth[i] = low;
        detail[i] = high;
    }
}

} // namespace

std::vector<std::vector<double>> daubechies4Bands(std::span<const double> samples, int levels) {
    std::vector<std::vector<double>> bands(levels + 1);
    const std::size_t room = samples.size() / 2 + 2 * taps;
    const auto scratch = std::make_unique_for_overwrite<double[]>(4 * room); // NOLINT(*-avoid-c-arrays)
    double* const extended = scratch.get();
    for (int level = levels; level > 0; --level) {
        double* end = std::copy(samples.rend() - (taps - 2), samples.rend(), extended);
        end = std::ranges::copy(samples, end).out;
        std::copy_n(samples.rbegin(), taps - 1, end);
        const std::size_t count = (samples.size() + taps - 1) / 2;
        bands.front().resize(count);
        bands[level].resize(count);
        splitBand(extended, count, extended + 2 * room, extended + 3 * room, bands.front().data(),
                  bands[level].data());
        samples = bands.front();
    }
    return bands;
}

} // namespace nightscore
