#include "core/night/detection/oscillations.h"

#include "core/base/common/statistics.h"
#include "core/base/dsp/analytic.h"

#include <numbers>

namespace nightscore {
namespace {

/// Fast enough to follow the phase of 17 Hz.
constexpr double shapeRateHz = 50;

/// Empty where the signal around it is missing.
Result<std::optional<SpindleShape>> shapeOf(const Recording& recording, const Lead& lead,
                                            const AnalyticBand& sigma, TimeRange range) {
    const Sample first = lead.sampleAt(range.start) - sigma.reach();
    ASSIGN_OR_RETURN(const auto samples,
                     readLead(recording, lead, first, lead.sampleAt(range.end) + sigma.reach() - first));
    const auto stride = std::max<std::int64_t>(1, std::int64_t(lead.rateHz() / shapeRateHz));
    SpindleShape shape{.range = range};
    std::complex<double> before;
    std::complex<double> turns;
    for (std::int64_t index = sigma.reach(); index + sigma.reach() < std::ssize(samples); index += stride) {
        const std::complex<double> now = sigma.at(samples, index);
        turns += now * std::conj(std::exchange(before, now));
        if (2 * std::abs(now) > shape.amplitude) {
            shape.amplitude = 2 * std::abs(now);
            shape.peak = fromSeconds(double(first.index + index) / lead.rateHz());
        }
    }
    shape.hz = std::arg(turns) / (2 * std::numbers::pi) * lead.rateHz() / double(stride);
    return std::isfinite(shape.hz) ? std::optional(shape) : std::nullopt;
}

TimeSet timeNearSlowOscillations(const Search& search, const Trend& activity,
                                 const std::vector<SlowWave>& waves) {
    constexpr Time near = std::chrono::milliseconds(1200);
    constexpr double highestQuarter = 0.75;
    std::vector<float> heights;
    for (const SlowWave& wave : waves)
        if (search.liesIn(wave.range, {Stage::n2, Stage::n3}))
            heights.push_back(wave.height());
    const float least = heights.empty() ? INFINITY : quantileOf(heights, highestQuarter);
    std::vector<TimeRange> ranges;
    for (const SlowWave& wave : waves) {
        if (wave.height() < least)
            continue;
        const auto values = activity.within(wave.range);
        const Time trough =
            wave.range.start + activity.timeOf(std::ranges::min_element(values) - values.begin());
        ranges.push_back({trough - near, trough + near});
    }
    return TimeSet(std::move(ranges));
}

} // namespace

Result<Oscillations> measureOscillations(const Search& search, const Lead& lead) {
    ASSIGN_OR_RETURN(const Findings spindles, spindlesOn(search, lead));
    ASSIGN_OR_RETURN(const Trend activity, readSlowActivity(search, lead));
    Oscillations found{.slowWaves = slowWavesIn(activity)};
    const TimeSet nearSlow = timeNearSlowOscillations(search, activity, found.slowWaves);
    std::erase_if(found.slowWaves, [&](const SlowWave& wave) {
        return !lead.isInMicrovolts() || wave.height() <= search.limits().slowWaveMicrovolts;
    });

    const AnalyticBand sigma(9.5, 17.5, 0.5, lead.rateHz());
    const AnalyticBand slow(0.3, 1.5, 4, activity.rateHz);
    // Each value of the trend is a mean of samples, and so stands for their middle.
    const double lagSeconds = (1 / activity.rateHz - 1 / lead.rateHz()) / 2;
    for (const Event& spindle : spindles.events) {
        ASSIGN_OR_RETURN(auto shape, shapeOf(search.recording(), lead, sigma, spindle.range()));
        if (!shape)
            continue;
        const double phase = std::arg(
            slow.at(activity.values, std::llround((toSeconds(shape->peak) - lagSeconds) * activity.rateHz)));
        if (std::isfinite(phase) && nearSlow.overlaps({shape->peak, shape->peak + Time(1)}))
            shape->phase = phase;
        found.spindles.push_back(*shape);
    }
    return found;
}

} // namespace nightscore
