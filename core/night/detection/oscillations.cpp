#include "core/night/detection/oscillations.h"

#include "core/base/common/statistics.h"
#include "core/base/dsp/analytic.h"

#include <numbers>

namespace nightscore {
namespace {

/// Fast enough to follow the phase of 20 Hz.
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

/// The phase of a lead's slow oscillations, where it has one.
class SlowPhase {
public:
    SlowPhase(const Trend& activity, TimeSet near, double leadRateHz)
        : activity_(activity), near_(std::move(near)), band_(0.3, 1.5, 4, activity.rateHz),
          lagSeconds_((1 / activity.rateHz - 1 / leadRateHz) / 2) {}

    /// NaN elsewhere.
    double at(Time time) const {
        if (!near_.overlaps({time, time + Time(1)}))
            return NAN;
        return std::arg(
            band_.at(activity_.values, std::llround((toSeconds(time) - lagSeconds_) * activity_.rateHz)));
    }

    PhaseCourse courseIn(const Hypnogram& stages) const {
        PhaseCourse course;
        for (Epoch epoch; epoch < stages.endEpoch(); ++epoch) {
            if (!isN2OrN3(stages[epoch]))
                continue;
            course.epochs.push_back(epoch);
            for (Time time = PhaseCourse::step / 2; time < epochLength; time += PhaseCourse::step)
                course.phases.push_back(float(at(onsetOf(epoch) + time)));
        }
        return course;
    }

private:
    const Trend& activity_;
    TimeSet near_;
    AnalyticBand band_;
    /// Each value of the trend is a mean of samples, and so stands for their middle.
    double lagSeconds_;
};

Coupling couplingOf(const std::vector<SpindleShape>& spindles, const PhaseCourse& course,
                    const std::function<bool(const SpindleShape&)>& isWanted) {
    Coupling coupling;
    std::vector<std::size_t> peaks;
    for (const SpindleShape& spindle : spindles) {
        const auto step = course.stepAt(spindle.peak);
        if (!step || !isWanted(spindle))
            continue;
        peaks.push_back(*step);
        if (spindle.phase)
            coupling.phases.push_back(*spindle.phase);
    }
    coupling.spindles = std::ssize(peaks);
    if (coupling.mean())
        coupling.p = course.chanceOf(peaks);
    return coupling;
}

} // namespace

Result<LeadOscillations> measureOscillations(const Search& search, const Lead& lead, Polarity polarity) {
    constexpr double skirtHz = 1.5;
    const DetectionSettings& limits = search.limits();
    ASSIGN_OR_RETURN(const Findings spindles, spindlesOn(search, lead));
    ASSIGN_OR_RETURN(Trend activity, readSlowActivity(search, lead));
    if (polarity == Polarity::flipped)
        std::ranges::transform(activity.values, activity.values.begin(), std::negate());
    LeadOscillations found;
    found.slowWaves = slowWavesIn(activity);
    const SlowPhase slow(activity, timeNearSlowOscillations(search, activity, found.slowWaves),
                         lead.rateHz());
    std::erase_if(found.slowWaves, [&](const SlowWave& wave) {
        return !lead.isInMicrovolts() || wave.height() <= limits.slowWaveMicrovolts;
    });

    const AnalyticBand sigma(limits.spindleLowHz - skirtHz, limits.spindleHighHz + skirtHz, 0.5,
                             lead.rateHz());
    for (const Event& spindle : spindles.events) {
        ASSIGN_OR_RETURN(auto shape, shapeOf(search.recording(), lead, sigma, spindle.range()));
        if (!shape)
            continue;
        if (const double phase = slow.at(shape->peak); std::isfinite(phase))
            shape->phase = phase;
        shape->isFast = shape->hz >= limits.fastSpindleHz;
        found.spindles.push_back(*shape);
    }
    RETURN_IF_ERROR(search.progress().check());
    const PhaseCourse course = slow.courseIn(search.request().stages);
    found.coupling = couplingOf(found.spindles, course, [](const SpindleShape&) { return true; });
    found.ofSlow = couplingOf(found.spindles, course, std::not_fn(&SpindleShape::isFast));
    found.ofFast = couplingOf(found.spindles, course, &SpindleShape::isFast);
    return found;
}

} // namespace nightscore
