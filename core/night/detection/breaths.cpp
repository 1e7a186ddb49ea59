#include "core/night/detection/breaths.h"

#include "core/base/common/statistics.h"

namespace nightscore {
namespace {

using namespace std::chrono_literals;

/// Troughs and peaks in turn, from a trough, within a run of valid values. A turn counts once the wave has
/// come back by a quarter of its local range, so that a notch splits no breath.
std::vector<std::int64_t> turnsOf(const Trend& wave, const Trend& localRange, TimeRange run) {
    const std::int64_t first = wave.within(run).data() - wave.values.data();
    std::vector<std::int64_t> turns;
    std::int64_t extreme = first;
    for (std::int64_t i = first; i < first + std::ssize(wave.within(run)); ++i) {
        const bool seeksPeak = turns.size() % 2 == 1;
        const float onward =
            seeksPeak ? wave.values[i] - wave.values[extreme] : wave.values[extreme] - wave.values[i];
        if (onward < -localRange.values[i] / 4)
            turns.push_back(std::exchange(extreme, i));
        else if (onward > 0)
            extreme = i;
    }
    return turns;
}

/// A trough may lie anywhere in a pause, so a breath beside one is bounded by the steep part of its fall.
Breath breathBetween(const Trend& wave, std::int64_t troughBefore, std::int64_t peak,
                     std::int64_t troughAfter) {
    constexpr float steepShare = 0.15F;
    constexpr Time longestRise = 3s;
    constexpr Time usualRise = 1200ms;
    const auto fallAt = [&](std::int64_t i) { return wave.values[i] - wave.values[i + 1]; };
    std::int64_t steepest = peak;
    for (std::int64_t i = peak; i < troughAfter; ++i)
        if (fallAt(i) > fallAt(steepest))
            steepest = i;
    std::int64_t first = steepest;
    while (first > peak && fallAt(first - 1) > steepShare * fallAt(steepest))
        --first;
    std::int64_t end = steepest + 1;
    while (end < troughAfter && fallAt(end) > steepShare * fallAt(steepest))
        ++end;
    Breath breath{.range = {wave.timeOf(troughBefore), wave.timeOf(troughAfter)},
                  .size = wave.values[peak] - wave.values[troughAfter]};
    if (wave.timeOf(first - troughBefore) > longestRise)
        breath.range.start = wave.timeOf(first) - usualRise;
    if (wave.timeOf(troughAfter - end) > longestRise)
        breath.range.end = wave.timeOf(end);
    return breath;
}

Trend breathSizesOf(const Trend& wave) {
    const auto second = std::int64_t(wave.rateHz);
    Trend sizes = wave;
    for (float& value : sizes.values)
        value = std::isnan(value) ? NAN : 0;
    for (const Breath& breath : findBreaths(wave))
        sizes.fill(breath.range, breath.size);
    // Between breaths, flow is as large as the wave's fall in a second.
    for (const TimeRange& pause : sizes.runsWhere([](float size) { return size == 0; })) {
        const auto values = wave.within(pause);
        const std::int64_t offset = values.data() - wave.values.data();
        for (std::int64_t i = 0; i + second < std::ssize(values); ++i)
            sizes.values[offset + i] = std::max(0.0F, values[i] - values[i + second]);
    }
    return sizes;
}

Trend overBaseline(Trend size, const Trend& range, const DetectionSettings& settings) {
    const std::vector<float> baseline =
        runningQuantile(range, fromSeconds(settings.baselineSeconds), 1s, settings.baselinePercentile / 100);
    // Until the sensor is first put on, there are no breaths to hold a drop against.
    const float faint = validQuantileOf(range.values, 0.5) / 100;
    const auto firstWorn = std::ranges::find_if(baseline, [faint](float level) { return !(level < faint); });
    std::fill_n(size.values.begin(), firstWorn - baseline.begin(), NAN);
    for (std::size_t i = 0; i < baseline.size(); ++i)
        if (baseline[i] > 0)
            size.values[i] /= baseline[i];
    return size;
}

/// The lowest level that the amplitude stays under for `count` values in a row.
float sustainedLevelOf(std::span<const float> amplitude, std::size_t count) {
    count = std::clamp<std::size_t>(count, 1, amplitude.size());
    float level = 1;
    for (std::size_t first = 0; first + count <= amplitude.size(); ++first)
        level = std::min(level, std::ranges::max(amplitude.subspan(first, count)));
    return level;
}

std::vector<FlowDrop> dropsBy(double percent, const Trend& amplitude, const DetectionSettings& settings) {
    const Time shortest = fromSeconds(settings.shortestBreathingSeconds);
    const auto sustained = std::size_t(std::lround(settings.shortestBreathingSeconds * amplitude.rateHz));
    std::vector<FlowDrop> drops;
    for (const TimeRange& run :
         amplitude.runsWhere([percent](float value) { return value <= 1 - percent / 100; })) {
        if (run.length() < shortest * nearMissShare ||
            run.length() > fromSeconds(settings.longestBreathingSeconds))
            continue;
        // Without a breath on each side, it may be a sensor coming off.
        const auto after = amplitude.within({run.end, run.end + 10s});
        if (after.empty() || hasInvalid(amplitude.within({run.start - 1s, run.end + 1s})))
            continue;
        const float usual = validQuantileOf(amplitude.within({run.start - 2min, run.start}), 0.5);
        drops.push_back({.range = run,
                         .percent = 100 * (1.0 - sustainedLevelOf(amplitude.within(run), sustained)),
                         .channel = amplitude.channel,
                         .recovery = validQuantileOf(after, 1) / usual});
    }
    return drops;
}

} // namespace

Trend peakToPeakOf(const Trend& wave) {
    const auto half = std::size_t(toSeconds(breathWindow) * wave.rateHz / 2);
    std::vector<float> lowest(wave.values.size() + 2 * half, INFINITY);
    std::vector<float> highest(lowest.size(), -INFINITY);
    for (std::size_t i = 0; i < wave.values.size(); ++i)
        if (!std::isnan(wave.values[i]))
            lowest[i + half] = highest[i + half] = wave.values[i];
    // Each pass joins two windows into one of up to twice the length.
    for (std::size_t covered = 1; covered <= 2 * half;) {
        const std::size_t step = std::min(covered, 2 * half + 1 - covered);
        for (std::size_t i = 0; i + step < lowest.size(); ++i) {
            lowest[i] = std::min(lowest[i], lowest[i + step]);
            highest[i] = std::max(highest[i], highest[i + step]);
        }
        covered += step;
    }
    Trend size = wave;
    for (std::size_t i = 0; i < size.values.size(); ++i)
        if (!std::isnan(size.values[i]))
            size.values[i] = highest[i] - lowest[i];
    return size;
}

std::vector<Breath> findBreaths(const Trend& wave) {
    const Trend localRange = peakToPeakOf(wave);
    std::vector<Breath> breaths;
    for (const TimeRange& run : wave.runsWhere([](float value) { return !std::isnan(value); })) {
        const std::vector<std::int64_t> turns = turnsOf(wave, localRange, run);
        for (std::size_t peak = 1; peak + 1 < turns.size(); peak += 2)
            breaths.push_back(breathBetween(wave, turns[peak - 1], turns[peak], turns[peak + 1]));
    }
    return breaths;
}

Trend relativeAmplitudeOf(const Trend& wave, const DetectionSettings& settings) {
    return overBaseline(breathSizesOf(wave), peakToPeakOf(wave), settings);
}

Trend relativeRangeOf(const Trend& wave, const DetectionSettings& settings) {
    const Trend range = peakToPeakOf(wave);
    return overBaseline(range, range, settings);
}

std::vector<TimeRange> flattenedBreathsIn(const Trend& wave) {
    // A sine wave spends 41% of its upper half within a fifth of its peak.
    constexpr float nearPeak = 0.8F;
    constexpr double plateauShare = 0.6;
    constexpr Time shortestInspiration = 800ms;
    std::vector<TimeRange> runs;
    bool continues = false;
    for (const TimeRange& inspiration : wave.runsWhere([](float value) { return value > 0; })) {
        if (inspiration.length() < shortestInspiration)
            continue;
        const auto values = wave.within(inspiration);
        const float high = nearPeak * std::ranges::max(values);
        const auto plateau = std::ranges::count_if(values, [high](float value) { return value >= high; });
        const bool isFlattened =
            inspiration.length() < breathWindow && double(plateau) >= plateauShare * double(values.size());
        if (isFlattened && continues && inspiration.start - runs.back().end < breathWindow)
            runs.back().end = inspiration.end;
        else if (isFlattened)
            runs.push_back(inspiration);
        continues = isFlattened;
    }
    return runs;
}

std::vector<FlowDrop> findFlowDrops(const Trend& amplitude, const DetectionSettings& settings) {
    std::vector<FlowDrop> drops = dropsBy(settings.hypopneaDropPercent, amplitude, settings);
    std::vector<TimeRange> ranges(drops.size());
    std::ranges::transform(drops, ranges.begin(), &FlowDrop::range);
    const TimeSet taken(ranges);
    for (const FlowDrop& shallow : dropsBy(settings.hypopneaDropPercent * nearMissShare, amplitude, settings))
        if (shallow.range.length() >= fromSeconds(settings.shortestBreathingSeconds) &&
            !taken.overlaps(shallow.range) && shallow.percent < settings.hypopneaDropPercent)
            drops.push_back(shallow);
    std::ranges::sort(drops, {}, [](const FlowDrop& drop) { return drop.range.start; });
    return drops;
}

std::vector<FlowDrop> findFlowStops(const Trend& amplitude, const DetectionSettings& settings) {
    return dropsBy(settings.apneaDropPercent, amplitude, settings);
}

} // namespace nightscore
