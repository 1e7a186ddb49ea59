#include "core/scoring/parameters.h"

namespace nightscore {
namespace {

std::vector<EpochRange> cyclesOf(const Hypnogram& hypnogram, Epoch onset, Epoch end) {
    constexpr std::int64_t longestBreak = 30;
    std::vector<EpochRange> cycles;
    for (Epoch epoch = onset; epoch < end; ++epoch) {
        if (hypnogram[epoch] != Stage::rem)
            continue;
        if (cycles.empty() || epoch - cycles.back().end > longestBreak)
            cycles.push_back({cycles.empty() ? onset : cycles.back().end, epoch});
        cycles.back().end = epoch + 1;
    }
    return cycles;
}

} // namespace

TimeInBed timeInBedOf(const Hypnogram& hypnogram, const Events& events) {
    std::optional<Epoch> off;
    std::optional<Epoch> on;
    for (const Event& event : events) {
        const Epoch epoch = std::clamp(epochAt(event.onset), Epoch{}, hypnogram.endEpoch());
        if (event.type == EventType::lightsOff)
            off = std::min(epoch, off.value_or(epoch));
        else if (event.type == EventType::lightsOn)
            on = std::max(epoch, on.value_or(epoch));
    }
    // Recorders note that the lights are on as they start.
    if (on && *on <= off.value_or(Epoch{}))
        on.reset();
    return {{off.value_or(Epoch{}), on.value_or(hypnogram.endEpoch())}, off.has_value(), on.has_value()};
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
