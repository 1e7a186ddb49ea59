#include "core/base/dsp/filter.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace nightscore {

FilterBand FilterBand::realisableAt(double rateHz) const {
    const auto keep = [&](std::optional<double> hz) {
        return hz && *hz > 0 && *hz < rateHz / 2 ? hz : std::nullopt;
    };
    return {keep(highPassHz), keep(lowPassHz), keep(notchHz)};
}

ZeroPhaseFilter::ZeroPhaseFilter(const FilterBand& band, double rateHz) {
    using std::numbers::pi;
    using std::numbers::sqrt2;
    // The bilinear transform of (high·s² + low) / (s² + damping·s + 1), with its corner warped to `k`.
    const auto add = [&](double k, double damping, double high, double low) {
        const double scale = 1 + damping * k + k * k;
        const double outer = (high + low * k * k) / scale;
        const Section section{outer, 2 * (low * k * k - high) / scale, outer, 2 * (k * k - 1) / scale,
                              (1 - damping * k + k * k) / scale};
        sections_.push_back(section);
        const double decayPerSample = -std::log(section.a2) / 2;
        settlingSamples_ =
            std::max(settlingSamples_, std::size_t(8 + std::min(9 / decayPerSample, 600 * rateHz)));
    };
    // Two passes would be 6 dB down at a Butterworth corner, so the corner is moved outwards.
    const double widening = std::pow(sqrt2 - 1, 0.25);
    const FilterBand corners = band.realisableAt(rateHz);
    if (corners.highPassHz)
        add(std::tan(pi * *corners.highPassHz / rateHz) * widening, sqrt2, 1, 0);
    if (corners.lowPassHz)
        add(std::tan(pi * *corners.lowPassHz / rateHz) / widening, sqrt2, 0, 1);
    if (corners.notchHz) {
        constexpr double notchWidthHz = 2;
        const double angle = 2 * pi * *corners.notchHz / rateHz;
        add(std::tan(angle / 2), 2 * std::tan(pi * notchWidthHz / rateHz) / std::sin(angle), 1, 1);
    }
}

void ZeroPhaseFilter::apply(std::span<float> samples) const {
    const auto isMissing = [](float sample) { return std::isnan(sample); };
    for (auto start = samples.begin(); !sections_.empty() && start != samples.end();) {
        const auto end = std::find_if(start, samples.end(), isMissing);
        if (end != start)
            applyToRun({start, end}, start != samples.begin(), end != samples.end());
        start = std::find_if_not(end, samples.end(), isMissing);
    }
}

void ZeroPhaseFilter::applyToRun(std::span<float> run, bool cutAtStart, bool cutAtEnd) const {
    // Where the signal really ends, its mirror image lets the filter settle.
    const auto mirrored = std::ptrdiff_t(std::min(settlingSamples_, run.size() - 1));
    const std::ptrdiff_t before = cutAtStart ? mirrored : 0;
    std::vector<double> signal(run.rend() - 1 - before, run.rend() - 1);
    signal.insert(signal.end(), run.begin(), run.end());
    signal.insert(signal.end(), run.rbegin() + 1, run.rbegin() + 1 + (cutAtEnd ? mirrored : 0));

    struct RunningSection {
        Section section;
        double first;
        double second;
    };
    constexpr std::size_t mostSections = 3;
    for (int pass = 0; pass < 2; ++pass) {
        // A cascade of fixed length stays in registers, so it is filled up with sections that change nothing.
        std::array<RunningSection, mostSections> cascade{};
        // Start as if the first value had always been there, or an offset would ring.
        double level = signal.front();
        for (std::size_t i = 0; i < mostSections; ++i) {
            const Section s = i < sections_.size() ? sections_[i] : Section{.b0 = 1};
            const double settled = level * (s.b0 + s.b1 + s.b2) / (1 + s.a1 + s.a2);
            cascade[i] = {s, settled - s.b0 * level, s.b2 * level - s.a2 * settled};
            level = settled;
        }
        // All sections in one pass, so that the processor works on one while it waits for another.
        for (double& sample : signal) {
            double value = sample;
            for (auto& [s, first, second] : cascade) {
                const double input = value;
                value = s.b0 * input + first;
                first = s.b1 * input + second - s.a1 * value;
                second = s.b2 * input - s.a2 * value;
            }
            sample = value;
        }
        std::ranges::reverse(signal);
    }
    std::transform(signal.begin() + before, signal.begin() + before + std::ssize(run), run.begin(),
                   [](double value) { return float(value); });
}

} // namespace nightscore
