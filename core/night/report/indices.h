#pragma once

#include "core/night/detection/consequences.h"
#include "core/night/detection/oxygen.h"
#include "core/night/detection/settings.h"
#include "core/night/scoring/links.h"
#include "core/night/scoring/parameters.h"

namespace nightscore {

/// What is counted for each hour of sleep.
enum class Count : std::uint8_t {
    apneasAndHypopneas,
    /// Apneas, and the hypopneas that the measured SpO2 or an arousal confirms by that rule.
    byThreePercentRule,
    byFourPercentRule,
    apneas,
    obstructive,
    central,
    mixed,
    untypedApneas,
    hypopneas,
    /// Obstructive and mixed apneas, and hypopneas that are not typed central.
    obstructiveEvents,
    centralEvents,
    reras,
    disturbances,
    /// As scored. The next two are measured.
    desaturations,
    desaturations3,
    desaturations4,
    /// The measured falls that belong to an apnea or a hypopnea.
    eventDesaturations,
    arousals,
    respiratoryArousals,
    limbArousals,
    otherArousals,
    movements,
    periodic,
    periodicWithArousal
};

/// Counts confirmed events, each once, in any part of a night. An event is in sleep if any of it lies in a
/// sleep epoch, and belongs to the part that holds the first such moment. An arousal counts anywhere in bed.
class SleepEvents {
public:
    /// `events` have ids. `spo2` is null where there is none that can be used.
    /// In a home test, the monitoring time stands for `sleep`.
    SleepEvents(TimeSet sleep, TimeSet inBed, const Events& events, const Trend* spo2,
                const DetectionSettings& limits);

    const TimeSet& sleep() const { return sleep_; }
    Time sleepTimeIn(const TimeSet& part) const;
    std::int64_t countIn(Count count, const TimeSet& part) const;
    /// Empty without sleep.
    std::optional<double> indexIn(Count count, const TimeSet& part) const;
    /// Those with no arousal and no measured fall of 3 points.
    const Events& inconsequentCentralApneas() const { return inconsequent_; }
    /// Those that were counted, by onset.
    Events eventsOf(Count count) const;
    Events eventsOf(Count count, const TimeSet& part) const;

private:
    struct Counted {
        Time moment;
        Event event;
    };

    void count(Count count, const Event& event);
    void countBreathing(const Event& event, const Consequences& consequences);
    void countArousal(const Event& event, std::optional<Family> cause);
    void countMovements(const Events& counted, const DetectionSettings& limits);

    TimeSet sleep_;
    TimeSet inBed_;
    Events inconsequent_;
    std::map<Count, std::vector<Counted>> counted_;
};

TimeSet timeInStages(const Hypnogram& hypnogram, EpochRange within, const std::function<bool(Stage)>& wanted);
TimeSet overlapOf(const TimeSet& a, const TimeSet& b);
Time lengthOf(const TimeSet& time);

} // namespace nightscore
