#pragma once

#include "core/base/common/clock.h"
#include "core/night/scoring/stage.h"
#include "core/night/scoring/study_type.h"

namespace nightscore {

/// R this soon after sleep onset is a sleep-onset R period.
inline constexpr Time earlyRemWindow = std::chrono::minutes(15);

/// One nap of an MSLT, or one trial of an MWT.
struct Nap {
    /// The numbers are stored in case databases.
    enum class Fault : std::uint8_t { noLightsOff, noLightsOn, overlaps, unstaged, endedEarly };

    /// In its own recording: from the epoch that holds lights off up to the one that holds lights on.
    EpochRange epochs;
    /// At the first of them. Invalid where the recording has no clock.
    StartClock start;
    Hypnogram stages;
    /// Whether it is from another recording than the report's own.
    bool isElsewhere = false;
    std::set<Fault> faults;

    /// The rules' limit where there was no sleep. Empty where the stages do not tell, like `hasEarlyRem`.
    std::optional<Time> latency;
    bool hasSleep = false;
    /// From sleep onset.
    std::optional<Time> remLatency;
    std::optional<bool> hasEarlyRem;
    /// Whether the latency, and what is said of R, rest on a stage that no person has reviewed.
    bool isLatencyProposed = false;
    bool isRemProposed = false;
};

/// One for each lights off. A short recording with none is one nap.
std::vector<Nap> napsOf(const Hypnogram& stages, const Events& events, const StartClock& start,
                        const NapRules& rules, const std::set<Epoch>& unreviewed = {});

/// Puts the naps of several recordings in the order of their clocks, and marks those that overlap.
void orderByClock(std::vector<Nap>& naps);

/// What lies outside a recording's naps, and so counts for nothing. Empty while it has none.
std::vector<TimeRange> timeBetween(const std::vector<Nap>& naps);

} // namespace nightscore
