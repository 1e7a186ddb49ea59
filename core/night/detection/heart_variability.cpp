#include "core/night/detection/heart_variability.h"

#include "core/base/common/statistics.h"

#include <complex>
#include <numbers>

namespace nightscore {
namespace {

constexpr std::int64_t windowEpochs = 10;
constexpr double windowSeconds = windowEpochs * 30.0;

/// Lomb and Scargle's periodogram needs no even steps, so an interval that is left out needs no filling in.
double lombPowerOf(const std::vector<double>& seconds, const std::vector<double>& values, double hz) {
    std::complex<double> doubled;
    std::complex<double> weighed;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * hz * seconds[i]);
        doubled += turn * turn;
        weighed += values[i] * turn;
    }
    weighed *= std::polar(1.0, -std::arg(doubled) / 2);
    const auto count = double(values.size());
    return std::pow(weighed.real(), 2) / (count + std::abs(doubled)) +
           std::pow(weighed.imag(), 2) / (count - std::abs(doubled));
}

struct WindowPowers {
    double low = 0;
    double high = 0;
};

std::optional<WindowPowers> powersIn(std::span<const BeatInterval> intervals, TimeRange window) {
    constexpr double leastFilled = 0.8;
    constexpr double stepHz = 0.002;
    constexpr double lowFromHz = 0.04;
    constexpr double highFromHz = 0.15;
    constexpr double endHz = 0.4;
    std::vector<double> seconds;
    std::vector<double> values;
    for (auto one = std::ranges::lower_bound(intervals, window.start, {}, &BeatInterval::end);
         one != intervals.end() && one->end < window.end; ++one)
        if (one->isNormal) {
            seconds.push_back(toSeconds(one->end - window.start));
            values.push_back(one->milliseconds);
        }
    if (std::reduce(values.begin(), values.end()) / 1000 < leastFilled * windowSeconds)
        return {};
    const double mean = meanOf(values);
    for (double& value : values)
        value -= mean;
    WindowPowers powers;
    const double scale = 2 * windowSeconds / double(values.size()) * stepHz;
    for (std::int64_t step = 0; step < std::lround((endHz - lowFromHz) / stepHz); ++step) {
        const double hz = lowFromHz + (double(step) + 0.5) * stepHz;
        (hz < highFromHz ? powers.low : powers.high) += scale * lombPowerOf(seconds, values, hz);
    }
    return powers;
}

void addPowers(HeartVariability& found, std::span<const BeatInterval> intervals, const Hypnogram& stages,
               Stage stage) {
    WindowPowers sum;
    for (const Bout& bout : boutsOf(stages))
        for (Epoch first = bout.epochs.first; bout.stage == stage && first + windowEpochs <= bout.epochs.end;
             first = first + windowEpochs)
            if (const auto powers = powersIn(intervals, EpochRange{first, first + windowEpochs}.time())) {
                ++found.windows;
                sum.low += powers->low;
                sum.high += powers->high;
            }
    if (found.windows > 0) {
        found.lowPower = sum.low / double(found.windows);
        found.highPower = sum.high / double(found.windows);
    }
}

/// The highest and the lowest point around a beat.
struct QrsTips {
    Time ofPeak{};
    Time ofTrough{};
    /// How much further the peak stands out.
    double lead = 0;
};

QrsTips tipsIn(std::span<const float> samples, Sample first, double rateHz) {
    const auto timeOf = [&](auto tip) {
        double place = double(first.index + (tip - samples.begin()));
        if (tip != samples.begin() && tip + 1 != samples.end())
            if (const double bend = tip[-1] - 2.0 * tip[0] + tip[1]; bend != 0)
                place += (tip[-1] - tip[1]) / (2 * bend);
        return fromSeconds(place / rateHz);
    };
    const auto [trough, peak] = std::ranges::minmax_element(samples);
    return {.ofPeak = timeOf(peak),
            .ofTrough = timeOf(trough),
            .lead = *peak + *trough - 2.0 * validQuantileOf(samples, 0.5)};
}

} // namespace

std::vector<BeatInterval> intervalsOf(const Heartbeats& found) {
    constexpr std::int64_t eachSide = 5;
    constexpr double shortestMs = 300;
    constexpr double longestMs = 2000;
    constexpr double tolerance = 0.2;
    std::vector<double> lengths;
    for (std::size_t beat = 1; beat < found.beats.size(); ++beat)
        lengths.push_back(1000 * toSeconds(found.beats[beat] - found.beats[beat - 1]));
    const TimeSet unreadable(found.unreadable);
    std::vector<BeatInterval> intervals;
    for (std::int64_t i = 0; i < std::ssize(lengths); ++i) {
        const double usual =
            *medianOf({lengths.begin() + std::max<std::int64_t>(0, i - eachSide),
                       lengths.begin() + std::min<std::int64_t>(std::ssize(lengths), i + eachSide + 1)});
        const bool isPlausible = lengths[i] >= shortestMs && lengths[i] <= longestMs &&
                                 std::abs(lengths[i] - usual) <= tolerance * usual;
        intervals.push_back(
            {.end = found.beats[i + 1],
             .milliseconds = lengths[i],
             .isNormal = isPlausible && !unreadable.overlaps({found.beats[i], found.beats[i + 1]})});
    }
    return intervals;
}

Result<Heartbeats> withExactBeats(const Recording& recording, Heartbeats found, const Progress& progress) {
    constexpr Time reach = std::chrono::milliseconds(80);
    ASSIGN_OR_RETURN(const Lead lead, findLead(recording, found.channel));
    std::vector<QrsTips> tips;
    for (const Time beat : found.beats) {
        RETURN_IF_ERROR(progress.check());
        const Sample first = lead.sampleAt(beat - reach);
        ASSIGN_OR_RETURN(const auto samples,
                         readLead(recording, lead, first, lead.sampleAt(beat + reach) - first));
        tips.push_back(hasInvalid(samples) ? QrsTips{beat, beat} : tipsIn(samples, first, lead.rateHz()));
    }
    // One side for the whole night, since a change from R to S would pass for a change of rate.
    const bool isUpright =
        2 * std::ranges::count_if(tips, [](const QrsTips& one) { return one.lead >= 0; }) >= std::ssize(tips);
    std::ranges::transform(tips, found.beats.begin(), isUpright ? &QrsTips::ofPeak : &QrsTips::ofTrough);
    return found;
}

HeartVariability HeartVariability::of(std::span<const BeatInterval> intervals, const Hypnogram& stages,
                                      Stage stage) {
    constexpr std::size_t fewestIntervals = 100;
    constexpr double largeStepMs = 50;
    HeartVariability found;
    std::vector<double> lengths;
    std::vector<double> squaredSteps;
    bool followsNormal = false;
    for (const BeatInterval& interval : intervals) {
        const bool isInStage = stages.holds(epochAt(interval.end)) && stages[epochAt(interval.end)] == stage;
        const bool counts = isInStage && interval.isNormal;
        if (std::exchange(followsNormal, counts) && counts)
            squaredSteps.push_back(std::pow(interval.milliseconds - lengths.back(), 2));
        if (counts)
            lengths.push_back(interval.milliseconds);
        found.otherIntervals += int(isInStage && !counts);
    }
    found.normalIntervals = std::ssize(lengths);
    if (squaredSteps.size() < fewestIntervals)
        return found;
    const auto count = double(lengths.size());
    found.meanMs = meanOf(lengths);
    found.sdnnMs = std::sqrt(varianceOf(lengths) * count / (count - 1));
    found.rmssdMs = std::sqrt(meanOf(squaredSteps));
    // A step of just 50 ms must not count by a rounding error.
    const auto large = std::ranges::count_if(
        squaredSteps, [](double square) { return std::sqrt(square) > largeStepMs + 1e-6; });
    found.pnn50Percent = 100 * double(large) / double(squaredSteps.size());
    addPowers(found, intervals, stages, stage);
    return found;
}

} // namespace nightscore
