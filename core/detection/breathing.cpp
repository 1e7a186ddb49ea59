#include "core/detection/breathing.h"

#include "core/base/statistics.h"

#include <cmath>

namespace nightscore {

namespace {

/// How far short of a limit a drop may fall and still be a near miss.
constexpr double nearMissShare = 0.8;

Trend peakToPeakOf(const Trend& wave) {
    Trend size = wave;
    const auto half = std::int64_t(toSeconds(breathWindow) * wave.rateHz / 2);
    for (std::int64_t i = 0; i < std::ssize(wave.values); ++i) {
        float lowest = wave.values[i];
        float highest = lowest;
        for (std::int64_t k = std::max<std::int64_t>(0, i - half);
             k <= std::min(i + half, std::ssize(wave.values) - 1); ++k) {
            lowest = std::min(lowest, wave.values[k]);
            highest = std::max(highest, wave.values[k]);
        }
        size.values[i] = highest - lowest;
    }
    return size;
}

void invalidateSilence(Trend& size, const DetectionSettings& settings) {
    std::vector<float> valid;
    std::ranges::copy_if(size.values, std::back_inserter(valid),
                         [](float value) { return !std::isnan(value); });
    const float silent = valid.empty() ? 0 : quantileOf(valid, 0.75) / 20;
    for (const TimeRange& run : size.runsWhere([silent](float value) { return value <= silent; }))
        if (run.length() > fromSeconds(settings.longestBreathingSeconds))
            size.invalidate({run.start - breathWindow, run.end + breathWindow});
}

/// The lowest level that the amplitude stays under for `count` values in a row.
float sustainedLevelOf(std::span<const float> amplitude, std::size_t count) {
    count = std::clamp<std::size_t>(count, 1, amplitude.size());
    float level = 1;
    for (std::size_t first = 0; first + count <= amplitude.size(); ++first)
        level = std::min(level, std::ranges::max(amplitude.subspan(first, count)));
    return level;
}

/// Empty where no belt was working.
std::optional<bool> showsEffort(const std::vector<Trend>& belts, TimeRange range,
                                const DetectionSettings& settings) {
    std::optional<bool> effort;
    for (const Trend& belt : belts) {
        const auto values = belt.within(range);
        if (!values.empty() && !std::isnan(meanOf(values)))
            effort = effort.value_or(false) || quantileOf<float>({values.begin(), values.end()}, 0.5) >
                                                   1 - settings.effortAbsentPercent / 100;
    }
    return effort;
}

EventType apneaTypeOf(TimeRange range, const std::vector<Trend>& belts, const DetectionSettings& settings) {
    const TimeRange inner{range.start + breathWindow / 2, range.end - breathWindow / 2};
    const Time third = inner.length() / 3;
    const auto early = showsEffort(belts, {inner.start, inner.start + third}, settings);
    const auto late = showsEffort(belts, {inner.end - third, inner.end}, settings);
    if (!early || !late)
        return EventType::apnea;
    if (*early && showsEffort(belts, inner, settings).value_or(true))
        return EventType::obstructiveApnea;
    return *late ? EventType::mixedApnea : EventType::centralApnea;
}

bool meets(const FlowDrop& drop, double percent, const DetectionSettings& settings) {
    return drop.percent >= percent && drop.range.length() >= fromSeconds(settings.shortestBreathingSeconds);
}

Event eventOf(const FlowDrop& drop, EventType type, EventState state) {
    const QString reason = Tr::tr("flow down %1% for %2 s")
                               .arg(int(drop.percent))
                               .arg(toSeconds(drop.range.length()), 0, 'f', 1);
    return {type, drop.range.start, drop.range.length(), drop.channel, reason, state};
}

/// Gives each desaturation to the one drop that explains it best. `drops` are in order and do not overlap.
std::vector<const Desaturation*> linkDesaturations(const std::vector<FlowDrop>& drops,
                                                   const std::vector<Desaturation>& desaturations, int rule,
                                                   const DetectionSettings& settings) {
    std::vector<const Desaturation*> links(drops.size());
    const auto weightOf = [](const FlowDrop& drop) { return drop.percent * toSeconds(drop.range.length()); };
    for (const Desaturation& desaturation : desaturations) {
        if (!desaturation.reaches(rule))
            continue;
        const Time nadir = desaturation.fall.end;
        auto drop = std::ranges::lower_bound(drops, nadir - fromSeconds(settings.desaturationDelaySeconds),
                                             {}, [](const FlowDrop& one) { return one.range.end; });
        auto best = drops.end();
        // Blood takes some seconds from the lungs to the finger.
        for (; drop != drops.end() &&
               drop->range.start + fromSeconds(settings.shortestBreathingSeconds) <= nadir;
             ++drop)
            if (links[drop - drops.begin()] == nullptr &&
                meets(*drop, settings.hypopneaDropPercent, settings) &&
                (best == drops.end() || weightOf(*drop) > weightOf(*best)))
                best = drop;
        if (best != drops.end())
            links[best - drops.begin()] = &desaturation;
    }
    return links;
}

bool endsInArousal(const FlowDrop& drop, const Events& arousals, const DetectionSettings& settings) {
    const auto next = std::ranges::lower_bound(arousals, drop.range.start, {}, &Event::onset);
    return next != arousals.end() &&
           next->onset <= drop.range.end + fromSeconds(settings.arousalDelaySeconds);
}

} // namespace

Trend relativeAmplitudeOf(const Trend& wave, const DetectionSettings& settings) {
    Trend size = peakToPeakOf(wave);
    invalidateSilence(size, settings);
    const std::vector<float> baseline =
        runningQuantile(size, fromSeconds(settings.baselineSeconds), std::chrono::seconds(1),
                        settings.baselinePercentile / 100);
    for (std::size_t i = 0; i < baseline.size(); ++i)
        size.values[i] /= baseline[i];
    return size;
}

std::vector<FlowDrop> findFlowDrops(const Trend& amplitude, const DetectionSettings& settings) {
    const Time shortest = fromSeconds(settings.shortestBreathingSeconds);
    // The amplitude is low only while its whole window lies in the drop.
    const auto sustained = std::size_t(std::lround(toSeconds(shortest - breathWindow) * amplitude.rateHz));
    const auto dropsBy = [&](double percent) {
        std::vector<FlowDrop> drops;
        for (const TimeRange& run :
             amplitude.runsWhere([&](float value) { return value <= 1 - percent / 100; })) {
            const TimeRange range{
                std::max(Time(), run.start - breathWindow / 2),
                std::min(amplitude.timeOf(std::ssize(amplitude.values)), run.end + breathWindow / 2)};
            if (range.length() >= shortest * nearMissShare &&
                range.length() <= fromSeconds(settings.longestBreathingSeconds) &&
                !std::isnan(meanOf(amplitude.within(range))))
                drops.push_back({range, 100 * (1.0 - sustainedLevelOf(amplitude.within(run), sustained)),
                                 amplitude.channel});
        }
        return drops;
    };
    std::vector<FlowDrop> drops = dropsBy(settings.hypopneaDropPercent);
    std::vector<TimeRange> ranges(drops.size());
    std::ranges::transform(drops, ranges.begin(), &FlowDrop::range);
    const TimeSet taken(ranges);
    for (FlowDrop shallow : dropsBy(settings.hypopneaDropPercent * nearMissShare)) {
        shallow.percent = std::min(shallow.percent, settings.hypopneaDropPercent - 1);
        if (shallow.range.length() >= shortest && !taken.overlaps(shallow.range))
            drops.push_back(shallow);
    }
    std::ranges::sort(drops, {}, [](const FlowDrop& drop) { return drop.range.start; });
    return drops;
}

Events proposeBreathingEvents(const BreathingEvidence& evidence, int hypopneaRule,
                              const DetectionSettings& settings) {
    Events events;
    std::vector<FlowDrop> drops;
    for (const FlowDrop& drop : evidence.apneaDrops)
        if (meets(drop, settings.apneaDropPercent, settings)) {
            drops.push_back(drop);
            events.push_back(
                eventOf(drop, apneaTypeOf(drop.range, evidence.effort, settings), EventState::proposed));
        }
    const TimeSet apneas(events);
    std::ranges::copy_if(evidence.hypopneaDrops, std::back_inserter(drops), [&](const FlowDrop& drop) {
        return !apneas.overlaps({drop.range.start + breathWindow / 2, drop.range.end - breathWindow / 2});
    });
    std::ranges::sort(drops, {}, [](const FlowDrop& drop) { return drop.range.start; });

    // Apneas take part, so that their desaturations confirm no neighbour.
    const auto links = linkDesaturations(drops, evidence.desaturations, hypopneaRule, settings);
    for (std::size_t i = 0; i < drops.size(); ++i) {
        const FlowDrop& drop = drops[i];
        if (apneas.overlaps({drop.range.start + breathWindow / 2, drop.range.end - breathWindow / 2}))
            continue;
        Event event = eventOf(drop, EventType::hypopnea, EventState::proposed);
        QString finding;
        if (links[i] != nullptr) {
            finding = Tr::tr("desaturation of %1%").arg(links[i]->percent, 0, 'f', 1);
        } else if (!meets(drop, settings.hypopneaDropPercent, settings)) {
            finding = Tr::tr("just short of the rule");
            event.state = EventState::nearMiss;
        } else if (hypopneaRule == 3 && endsInArousal(drop, evidence.arousals, settings)) {
            finding = Tr::tr("with an arousal");
        } else {
            finding = Tr::tr("no desaturation of %1%").arg(hypopneaRule);
            event.state = EventState::nearMiss;
        }
        event.text += "; " + finding;
        events.push_back(event);
    }
    sortByOnset(events);
    return events;
}

} // namespace nightscore
