#pragma once

#include "core/detection/settings.h"
#include "core/detection/trend.h"
#include "core/scoring/parameters.h"
#include "core/scoring/scoring.h"

namespace nightscore {

enum class Completeness : std::uint8_t { notScored, proposed, scored };

Completeness completenessOf(Family family, const Events& events, const ScoringOptions& options);

/// What is counted for each hour of sleep.
enum class Count : std::uint8_t {
    apneasAndHypopneas,
    apneas,
    obstructive,
    central,
    mixed,
    hypopneas,
    disturbances,
    desaturations,
    desaturations3,
    desaturations4,
    arousals,
    movements,
    periodic,
    periodicWithArousal
};

struct OxygenSummary {
    double mean = 0;
    double lowest = 0;
    Time under90{};
    Time under88{};
};

/// Counts confirmed events in the sleep of any part of a night. An event is in sleep if any of it lies in a
/// sleep epoch, and belongs to the part that holds the first such moment.
class SleepEvents {
public:
    /// `spo2` may be null, and must outlive this.
    SleepEvents(const Hypnogram& hypnogram, EpochRange inBed, const Events& events, const Trend* spo2,
                const DetectionSettings& settings);

    Time sleepTimeIn(const TimeSet& part) const;
    /// Empty for a depth of desaturation that cannot be measured.
    std::optional<std::int64_t> countIn(Count count, const TimeSet& part) const;
    /// Empty also without sleep.
    std::optional<double> indexIn(Count count, const TimeSet& part) const;
    std::optional<OxygenSummary> oxygenIn(const TimeSet& part) const;

private:
    void note(Count count, const Event& event);
    void noteDesaturation(const Event& event);
    void noteMovements(const Events& confirmed, const DetectionSettings& settings);

    TimeSet sleep_;
    const Trend* spo2_;
    std::map<Count, std::vector<Time>> moments_;
};

TimeSet timeInStages(const Hypnogram& hypnogram, EpochRange within, const std::function<bool(Stage)>& wanted);
TimeSet overlapOf(const TimeSet& a, const TimeSet& b);

} // namespace nightscore
