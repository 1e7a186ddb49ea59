#include "core/base/dsp/wavelet.h"

#include <array>

namespace nightscore {
namespace {

constexpr std::size_t taps = 8;
constexpr std::array<double, taps> scalingFilter{
    0.2303778133088965,   0.7148465705529157,   0.6308807679298589, -0.027983769416859854,
    -0.18703481171909309, 0.030841381835560764, 0.0328830116668852, -0.010597401785069032};

} // namespace

std::vector<std::vector<double>> daubechies4Bands(std::span<const double> samples, int levels) {
    std::vector<std::vector<double>> bands(levels + 1);
    std::vector<double>& smooth = bands.front();
    smooth.assign(samples.begin(), samples.end());
    std::vector<double> extended;
    extended.reserve(samples.size() + 2 * taps);
    std::vector<double> evens;
    std::vector<double> odds;
    for (int level = levels; level > 0; --level) {
        extended.assign(smooth.rend() - (taps - 2), smooth.rend());
        extended.insert(extended.end(), smooth.begin(), smooth.end());
        extended.insert(extended.end(), smooth.rbegin(), smooth.rbegin() + (taps - 1));

        // Apart, the even and the odd samples lie in the order in which the sums take them.
        const std::size_t count = (smooth.size() + taps - 1) / 2;
        evens.resize(count + taps / 2 - 1);
        odds.resize(evens.size());
        for (std::size_t i = 0; i < evens.size(); ++i) {
            evens[i] = extended[2 * i];
            odds[i] = extended[2 * i + 1];
        }
        smooth.resize(count);
        std::vector<double>& detail = bands[level];
        detail.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            double low = 0;
            double high = 0;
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
    return bands;
}

} // namespace nightscore
