#include "core/night/scoring/naps.h"

#include "core/night/scoring/parameters.h"

#include <QDateTime>

namespace nightscore {
namespace {

using NapFault = Nap::Fault;

/// `lightsOff` is from the start of the nap's first epoch.
void measureNap(Nap& nap, Time lightsOff, const NapRules& rules, const std::set<Epoch>& unreviewed) {
    // An odd epoch of movement is usual.
    constexpr std::int64_t mostUnstaged = 2;
    const EpochRange all{{}, nap.stages.endEpoch()};
    const auto unstagedWithin = [&](Time length) {
        const std::int64_t count = std::min(all.count(), length / epochLength);
        return std::count(nap.stages.begin(), nap.stages.begin() + count, Stage::unscored);
    };
    const SleepParameters sleep = sleepParametersOf(nap.stages, all);
    nap.hasSleep = sleep.sleepLatency && *sleep.sleepLatency - lightsOff < rules.limit;
    const Time onset = nap.hasSleep ? *sleep.sleepLatency : lightsOff + rules.limit;
    nap.remLatency = nap.hasSleep ? sleep.remLatency : std::nullopt;
    const bool hasEarlyRem = nap.remLatency && *nap.remLatency <= earlyRemWindow;
    const bool awaitsRem = rules.seeksRem && nap.hasSleep && !hasEarlyRem;
    const Time needed = onset + (awaitsRem ? earlyRemWindow : Time());

    const bool isStaged = sleep.unscoredTime < sleep.recordingTime;
    if (isStaged && unstagedWithin(onset) <= mostUnstaged)
        nap.latency = std::max(Time(), onset - lightsOff);
    if (isStaged && (hasEarlyRem || unstagedWithin(needed) <= mostUnstaged))
        nap.hasEarlyRem = hasEarlyRem;
    if (!isStaged || unstagedWithin(needed) > 0)
        nap.faults.insert(NapFault::unstaged);
    if (all.time().length() + epochLength < needed)
        nap.faults.insert(NapFault::endedEarly);

    const auto isUnreviewedBy = [&](Time moment) {
        const auto first = unreviewed.lower_bound(nap.epochs.first);
        return first != unreviewed.end() && *first < nap.epochs.end &&
               (*first - nap.epochs.first) * epochLength <= moment;
    };
    nap.isLatencyProposed = isUnreviewedBy(onset);
    nap.isRemProposed =
        isUnreviewedBy(nap.hasSleep ? onset + nap.remLatency.value_or(earlyRemWindow) : onset);
}

struct NapMarks {
    Time off{};
    std::optional<Time> on;
    bool overlaps = false;
};

/// Two lights off in a row are two naps. They overlap if two lights on follow, and else the first has none.
std::vector<NapMarks> pairLights(const Events& events) {
    Events marks = eventsWhere(events, [](const Event& event) {
        return event.isConfirmed() &&
               (event.type == EventType::lightsOff || event.type == EventType::lightsOn);
    });
    sortByOnset(marks);
    const auto isOff = [](const Event& mark) { return mark.type == EventType::lightsOff; };
    std::vector<NapMarks> paired;
    for (auto offs = std::ranges::find_if(marks, isOff); offs != marks.end();) {
        const auto ons = std::find_if_not(offs, marks.end(), isOff);
        const auto end = std::find_if(ons, marks.end(), isOff);
        const auto closed = std::min(ons - offs, end - ons);
        for (; offs != ons - closed; ++offs)
            paired.push_back({.off = offs->onset});
        for (; offs != ons; ++offs)
            paired.push_back({.off = offs->onset, .on = (offs + closed)->onset, .overlaps = closed > 1});
        offs = end;
    }
    return paired;
}

} // namespace

std::vector<Nap> napsOf(const Hypnogram& stages, const Events& events, const StartClock& start,
                        const NapRules& rules, const std::set<Epoch>& unreviewed) {
    constexpr Time longestOwnRecording = std::chrono::minutes(75);
    constexpr std::size_t mostNaps = 50;
    std::vector<NapMarks> marks = pairLights(events);
    marks.resize(std::min(marks.size(), mostNaps));
    const bool isUnmarked =
        marks.empty() && !stages.empty() && onsetOf(stages.endEpoch()) <= longestOwnRecording;
    if (isUnmarked) {
        const TimeRange scored = timeInBedOf(stages, events).epochs.time();
        marks.push_back({.off = scored.start, .on = scored.end});
    }
    std::vector<Nap> naps;
    for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
        const Time next = mark + 1 != marks.end() ? (mark + 1)->off : maxSpan;
        const Time end = mark->on.value_or(std::min(next, mark->off + rules.limit + earlyRemWindow));
        const Epoch first = std::clamp(epochAt(mark->off), Epoch(), stages.endEpoch());
        Nap& nap = naps.emplace_back();
        nap.epochs = {first, std::clamp(epochAt(end), first, stages.endEpoch())};
        // Midnight is what an unknown clock is written as.
        if (start.time.isValid() && start.time != QTime(0, 0))
            nap.start = start.after(onsetOf(first));
        nap.stages.assign(stages.begin() + first.index, stages.begin() + nap.epochs.end.index);
        if (isUnmarked)
            nap.faults.insert(NapFault::noLightsOff);
        if (!mark->on)
            nap.faults.insert(NapFault::noLightsOn);
        if (mark->overlaps)
            nap.faults.insert(NapFault::overlaps);
        measureNap(nap, std::clamp(mark->off - onsetOf(first), Time(), Time(epochLength)), rules, unreviewed);
    }
    return naps;
}

void orderByClock(std::vector<Nap>& naps) {
    if (!std::ranges::all_of(naps, [](const Nap& nap) { return nap.start.time.isValid(); }))
        return;
    const bool areDated = std::ranges::all_of(naps, [](const Nap& nap) { return nap.start.date.isValid(); });
    const auto onsetOnTheClock = [areDated](const Nap& nap) -> Time {
        return std::chrono::days(areDated ? nap.start.date.toJulianDay() : 0) +
               std::chrono::milliseconds(nap.start.time.msecsSinceStartOfDay());
    };
    std::ranges::stable_sort(naps, {}, onsetOnTheClock);
    for (std::size_t i = 1; i < naps.size(); ++i)
        if (onsetOnTheClock(naps[i]) < onsetOnTheClock(naps[i - 1]) + naps[i - 1].epochs.time().length()) {
            naps[i - 1].faults.insert(NapFault::overlaps);
            naps[i].faults.insert(NapFault::overlaps);
        }
}

std::vector<TimeRange> timeBetween(const std::vector<Nap>& naps) {
    std::vector<TimeRange> within;
    for (const Nap& nap : naps)
        if (!nap.isElsewhere)
            within.push_back(nap.epochs.time());
    return within.empty() ? within : TimeSet(within).complement().ranges();
}

} // namespace nightscore
