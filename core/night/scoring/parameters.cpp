#include "core/night/scoring/parameters.h"

namespace nightscore {
namespace {

/// In epochs: 15 minutes.
constexpr std::int64_t shortestNonRemPeriod = 30;

/// From an epoch of R, through each break that is too short to be a period of NREM.
EpochRange remPeriodFrom(const Hypnogram& hypnogram, Epoch first, Epoch end) {
    EpochRange period{first, first + 1};
    for (Epoch epoch = period.end; epoch < end && epoch - period.end < shortestNonRemPeriod; ++epoch)
        if (hypnogram[epoch] == Stage::rem)
            period.end = epoch + 1;
    return period;
}

std::vector<EpochRange> cyclesOf(const Hypnogram& hypnogram, Epoch onset, Epoch end) {
    constexpr std::int64_t shortestLaterRem = 10;
    std::vector<EpochRange> cycles;
    EpochRange open{onset, onset};
    std::int64_t nonRem = 0;
    for (Epoch epoch = onset; epoch < end; ++epoch) {
        if (!isSleep(hypnogram[epoch]))
            continue;
        open.end = epoch + 1;
        if (hypnogram[epoch] != Stage::rem) {
            ++nonRem;
        } else if (nonRem >= shortestNonRemPeriod) {
            const EpochRange period = remPeriodFrom(hypnogram, epoch, end);
            const auto rem = std::count(hypnogram.begin() + period.first.index,
                                        hypnogram.begin() + period.end.index, Stage::rem);
            if (!cycles.empty() && rem < shortestLaterRem)
                continue;
            cycles.push_back({open.first, period.end});
            open = {period.end, period.end};
            nonRem = 0;
            epoch = period.end - 1;
        }
    }
    if (nonRem >= shortestNonRemPeriod)
        cycles.push_back(open);
    return cycles;
}

EpochRange scoredSpanOf(const Hypnogram& hypnogram) {
    const auto isScored = [](Stage stage) { return stage != Stage::unscored; };
    const auto first = std::ranges::find_if(hypnogram, isScored);
    if (first == hypnogram.end())
        return {{}, hypnogram.endEpoch()};
    const auto last = std::find_if(hypnogram.rbegin(), hypnogram.rend(), isScored);
    return {{first - hypnogram.begin()}, {hypnogram.rend() - last}};
}

} // namespace

MarkedSpan spanMarkedBy(const Events& events, EventType starting, EventType stopping) {
    Events marks = eventsWhere(events, [=](const Event& event) {
        return event.isConfirmed() && (event.type == starting || event.type == stopping);
    });
    sortByOnset(marks);
    MarkedSpan span;
    for (const Event& mark : marks) {
        if (mark.type == stopping) {
            // Recorders note that the lights are on as they start.
            if (epochAt(mark.onset) > epochAt(span.start.value_or(Time())))
                span.stop = mark.onset;
            continue;
        }
        if (span.start && span.stop)
            span.breaks.push_back({*span.stop, mark.onset});
        span.start = span.start.value_or(mark.onset);
        span.stop.reset();
    }
    return span;
}

TimeInBed timeInBedOf(const Hypnogram& hypnogram, const Events& events) {
    const MarkedSpan lights = spanMarkedBy(events, EventType::lightsOff, EventType::lightsOn);
    const MarkedSpan analysis = spanMarkedBy(events, EventType::analysisStart, EventType::analysisStop);
    const EpochRange scored = scoredSpanOf(hypnogram);
    const Time start = lights.start.value_or(analysis.start.value_or(onsetOf(scored.first)));
    const Time stop = lights.stop.value_or(analysis.stop.value_or(onsetOf(scored.end)));
    const Epoch first = std::clamp(epochAt(start), Epoch(), hypnogram.endEpoch());
    return {.epochs = {first, std::clamp(epochAt(stop), first, hypnogram.endEpoch())},
            .lightsOffMarked = lights.start.has_value(),
            .lightsOnMarked = lights.stop.has_value(),
            .breaks = lights.breaks};
}

std::optional<double> SleepParameters::percentOfSleep(Stage stage) const {
    return sleepTime > Time{} ? std::optional(100 * toSeconds(timeIn[stage]) / toSeconds(sleepTime))
                              : std::nullopt;
}

SleepParameters sleepParametersOf(const Hypnogram& hypnogram, EpochRange within) {
    constexpr std::int64_t persistentEpochs = 20;
    SleepParameters result{.recordingTime = within.time().length()};
    std::optional<Epoch> onset;
    std::int64_t unbroken = 0;
    std::int64_t awakenings = 0;
    Time wakeAfterOnset{};
    bool wasAsleep = false;
    for (Epoch epoch = within.first; epoch < within.end; ++epoch) {
        const Stage stage = hypnogram[epoch];
        unbroken = isSleep(stage) ? unbroken + 1 : 0;
        if (stage == Stage::unscored) {
            result.unscoredTime += epochLength;
            continue;
        }
        result.timeIn[stage] += epochLength;
        if (isSleep(stage)) {
            result.sleepTime += epochLength;
            onset = onset.value_or(epoch);
            if (unbroken == persistentEpochs && !result.persistentSleepLatency)
                result.persistentSleepLatency = (epoch + 1 - unbroken - within.first) * epochLength;
            if (stage == Stage::rem && !result.remLatency)
                result.remLatency = (epoch - *onset) * epochLength;
        } else if (onset) {
            wakeAfterOnset += epochLength;
            awakenings += wasAsleep ? 1 : 0;
        }
        wasAsleep = isSleep(stage);
    }
    if (result.unscoredTime < result.recordingTime)
        result.efficiencyPercent = 100 * toSeconds(result.sleepTime) / toSeconds(result.recordingTime);
    if (onset) {
        result.sleepLatency = (*onset - within.first) * epochLength;
        result.wakeAfterOnset = wakeAfterOnset;
        result.awakenings = awakenings;
        result.cycles = cyclesOf(hypnogram, *onset, within.end);
    }
    return result;
}

} // namespace nightscore
