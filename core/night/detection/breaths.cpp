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

/// The lowest level that the amplitude stays under for `count` values in a row.
float sustainedLevelOf(std::span<const float> amplitude, std::size_t count) {
    count = std::clamp<std::size_t>(count, 1, amplitude.size());
    float level = INFINITY;
    for (std::size_t first = 0; first + count <= amplitude.size(); ++first)
        level = std::min(level, std::ranges::max(amplitude.subspan(first, count)));
    return level;
}

std::vector<TimeRange> runsDownBy(double percent, const Trend& amplitude, const DetectionSettings& settings) {
    std::vector<TimeRange> runs =
        amplitude.runsWhere([percent](float value) { return value <= 1 - percent / 100; });
    std::erase_if(runs, [&](TimeRange run) {
        // Without a breath on each side, it may be a sensor coming off.
        const bool isBetweenBreaths = !amplitude.within({run.end, run.end + 1s}).empty() &&
                                      !hasInvalid(amplitude.within({run.start - 1s, run.end + 1s}));
        return !isBetweenBreaths ||
               run.length() < fromSeconds(settings.shortestBreathingSeconds) * nearMissShare ||
               run.length() > fromSeconds(settings.longestBreathingSeconds);
    });
    return runs;
}

/// Shallow breathing for over a minute mostly joins several events, so its deepest parts stand for it. One
/// that is level throughout stays whole.
std::vector<TimeRange> deepestPartsOf(TimeRange run, double percent, const Trend& amplitude,
                                      const DetectionSettings& settings) {
    constexpr double deeperBy = 5;
    const double deeper = percent + deeperBy;
    if (run.length() <= 1min || deeper >= settings.apneaDropPercent)
        return {run};
    const auto values = amplitude.within(run);
    const Trend piece{amplitude.channel, amplitude.rateHz, {values.begin(), values.end()}};
    std::vector<TimeRange> parts;
    for (const TimeRange& part : piece.runsWhere([deeper](float value) { return value <= 1 - deeper / 100; }))
        if (part.length() >= fromSeconds(settings.shortestBreathingSeconds))
            std::ranges::copy(
                deepestPartsOf({run.start + part.start, run.start + part.end}, deeper, amplitude, settings),
                std::back_inserter(parts));
    return parts.empty() ? std::vector{run} : parts;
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

Trend baselineOf(const Trend& wave, const std::vector<TimeRange>& movements,
                 const DetectionSettings& settings) {
    Trend range = peakToPeakOf(wave);
    const float faint = validQuantileOf(range.values, 0.5) / 100;
    for (const TimeRange& movement : movements)
        range.invalidate(movement);
    Trend baseline{
        wave.channel, wave.rateHz,
        runningQuantile(range, fromSeconds(settings.baselineSeconds), 1s, settings.baselinePercentile / 100)};
    std::vector<float>& levels = baseline.values;
    // A long movement leaves the level as it found it.
    for (std::size_t i = 1; i < levels.size(); ++i)
        if (std::isnan(levels[i]))
            levels[i] = levels[i - 1];
    std::fill(levels.begin(), std::ranges::find_if(levels, [faint](float level) { return level >= faint; }),
              NAN);
    return baseline;
}

Trend overBaseline(Trend sizes, const Trend& baseline) {
    for (std::size_t i = 0; i < sizes.values.size(); ++i)
        if (baseline.values[i] != 0)
            sizes.values[i] /= baseline.values[i];
    return sizes;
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

FlowDrop measureDrop(const Trend& sizes, const Trend& baseline, TimeRange range,
                     const DetectionSettings& settings) {

    FlowDrop drop{.range = range, .channel = sizes.channel};
    const auto inside = sizes.within(range);
    const float recovery = validQuantileOf(sizes.within({range.end, range.end + recoveryTime}), 1);
    if (inside.empty() || hasInvalid(inside))
        return drop;
    // Less is a knock on a sensor that has come off.
    constexpr float leastRecovery = 0.25F;
    const float before = baseline.within(range).front();
    if (!(before > 0 && recovery > leastRecovery * before))
        return drop;
    const float level = std::min(before, recovery);
    const auto sustained = std::size_t(std::lround(settings.shortestBreathingSeconds * sizes.rateHz));
    drop.percent = std::max(0.0, 100 * (1.0 - sustainedLevelOf(inside, sustained) / level));

    if (const float usual = validQuantileOf(sizes.within({range.start - 2min, range.start}), 0.5); usual > 0)
        drop.recovery = recovery / usual;
    return drop;
}

std::vector<TimeRange> findReducedFlow(const Trend& amplitude, const DetectionSettings& settings) {
    // Enough to hold what a scorer who reads the trace by eye may take for 30%.
    constexpr double shallowShare = 2.0 / 3;
    const Time shortest = fromSeconds(settings.shortestBreathingSeconds);
    std::vector<TimeRange> found;
    const auto addWhereFree = [&](double percent, Time least) {
        const TimeSet taken(found);
        for (const TimeRange& run : runsDownBy(percent, amplitude, settings))
            for (const TimeRange& part : deepestPartsOf(run, percent, amplitude, settings))
                if (part.length() >= least && !taken.overlaps(part))
                    found.push_back(part);
    };
    addWhereFree(settings.hypopneaDropPercent, shortest);
    addWhereFree(settings.hypopneaDropPercent * shallowShare, shortest);
    addWhereFree(settings.hypopneaDropPercent, {});
    std::ranges::sort(found, {}, &TimeRange::start);
    return found;
}

std::vector<TimeRange> findFlowStops(const Trend& amplitude, const DetectionSettings& settings) {
    return runsDownBy(settings.apneaDropPercent, amplitude, settings);
}

} // namespace nightscore
