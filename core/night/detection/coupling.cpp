#include "core/night/detection/coupling.h"

#include <complex>
#include <numbers>
#include <random>

namespace nightscore {

double degreesOf(double radians) {
    return radians * 180 / std::numbers::pi;
}

std::optional<MeanPhase> MeanPhase::of(std::span<const double> radians) {
    if (radians.size() < fewest)
        return {};
    std::complex<double> sum;
    for (const double phase : radians)
        sum += std::polar(1.0, phase);
    return MeanPhase{.degrees = degreesOf(std::arg(sum)), .strength = std::abs(sum) / double(radians.size())};
}

bool MeanPhase::isAtTrough() const {
    constexpr double nearTrough = 120;
    return std::abs(degrees) > nearTrough;
}

bool Coupling::seemsInverted() const {
    return isSignificant() && mean().value_or(MeanPhase()).isAtTrough();
}

std::optional<std::size_t> PhaseCourse::stepAt(Time time) const {
    const auto found = std::ranges::lower_bound(epochs, epochAt(time));
    if (found == epochs.end() || *found != epochAt(time))
        return {};
    return ((found - epochs.begin()) * epochLength + time - onsetOf(*found)) / step;
}

std::optional<double> PhaseCourse::chanceOf(std::span<const std::size_t> peaks) const {
    // A smaller shift would leave spindles on their own train of waves.
    constexpr std::size_t leastShift = std::chrono::seconds(10) / step;
    if (phases.size() <= 2 * leastShift)
        return {};
    // Rayleigh's statistic, since the number of coupled spindles differs from shift to shift.
    const auto statisticAt = [&](std::size_t shift) {
        std::complex<float> sum;
        int count = 0;
        for (const std::size_t peak : peaks)
            if (const float phase = phases[(peak + shift) % phases.size()]; !std::isnan(phase)) {
                sum += std::polar(1.F, phase);
                ++count;
            }
        return std::norm(sum) / float(std::max(1, count));
    };
    const float observed = statisticAt(0);
    // Seeded, and with no distribution of the library, so that every system gives the same p.
    std::mt19937 random(1);
    int asStrong = 1;
    for (int surrogate = 0; surrogate < Coupling::surrogates; ++surrogate)
        asStrong += int(statisticAt(leastShift + random() % (phases.size() - 2 * leastShift)) >= observed);
    return asStrong / (Coupling::surrogates + 1.0);
}

} // namespace nightscore
