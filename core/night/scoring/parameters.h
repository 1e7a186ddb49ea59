#pragma once

#include "core/night/scoring/event.h"
#include "core/night/scoring/stage.h"

namespace nightscore {

/// What the confirmed marks of one pair of types say: the first start, the last stop, and the breaks between.
struct MarkedSpan {
    std::optional<Time> start;
    std::optional<Time> stop;
    std::vector<TimeRange> breaks;
};

MarkedSpan spanMarkedBy(const Events& events, EventType starting, EventType stopping);

/// The epochs that count: from the one that holds the first lights off up to the one that holds the last
/// lights on. Analysis start and stop stand in for missing lights, and then the first and last scored epoch.
struct TimeInBed {
    EpochRange epochs;
    bool lightsOffMarked = false;
    bool lightsOnMarked = false;
    /// From a lights on to the next lights off. They count as time in bed.
    std::vector<TimeRange> breaks;
};

TimeInBed timeInBedOf(const Hypnogram& hypnogram, const Events& events);

/// The AASM sleep parameters. One that has no value is empty.
struct SleepParameters {
    Time recordingTime{};
    Time sleepTime{};
    Time unscoredTime{};
    PerStage<Time> timeIn{};
    std::optional<Time> sleepLatency;
    std::optional<Time> persistentSleepLatency;
    /// From sleep onset.
    std::optional<Time> remLatency;
    std::optional<Time> wakeAfterOnset;
    std::optional<double> efficiencyPercent;
    /// Changes from sleep to wake, the final one included.
    std::optional<std::int64_t> awakenings;
    /// At least 15 minutes of NREM and then R, 5 minutes of it after the first cycle. The last needs no R.
    std::vector<EpochRange> cycles;

    std::optional<double> percentOfSleep(Stage stage) const;
};

SleepParameters sleepParametersOf(const Hypnogram& hypnogram, EpochRange within);

} // namespace nightscore
