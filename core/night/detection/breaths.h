#pragma once

#include "core/night/detection/settings.h"
#include "core/night/detection/trend.h"

#include <cmath>

namespace nightscore {

inline constexpr double breathingRateHz = 10;
/// Longer than a breath, so that the size of breathing can be read within it.
inline constexpr Time breathWindow = std::chrono::seconds(5);
/// Breathing must have come back this soon after a drop.
inline constexpr Time recoveryTime = std::chrono::seconds(15);
/// How far short of a limit a drop may fall and still be a near miss.
inline constexpr double nearMissShare = 0.8;

struct Breath {
    /// From the start of its rise to the nadir after it.
    TimeRange range;
    /// From peak to trough.
    float size = 0;
};

/// `wave` is filtered flow or effort.
std::vector<Breath> findBreaths(const Trend& wave);

/// The range of the wave within `breathWindow` around each value.
Trend peakToPeakOf(const Trend& wave);

/// The size of each breath, and of what stirs between breaths.
Trend breathSizesOf(const Trend& wave);

/// The size of recent breathing, to which no movement adds. NaN until the sensor is first put on.
Trend baselineOf(const Trend& wave, const std::vector<TimeRange>& movements,
                 const DetectionSettings& settings);

/// The sizes as shares of the baseline.
Trend overBaseline(Trend sizes, const Trend& baseline);

/// Runs of breaths whose inspiration has a plateau. `wave` is nasal pressure or PAP flow, inspiration up.
std::vector<TimeRange> flattenedBreathsIn(const Trend& wave);

/// A stretch of reduced flow.
struct FlowDrop {
    TimeRange range;
    /// The largest drop that lasts as long as an event must.
    double percent = 0;
    QString channel;
    /// The drop of the trace's height in the median, as the eye sees it. Empty where that is `percent`.
    std::optional<double> typicalPercent;
    /// The largest breath just after it, over the median breath of the two minutes before it.
    double recovery = 1;
    Role role = Role::thermalFlow;
    bool isOfSeveralBelts = false;
    /// Of a drop in the belts beside a thermal sensor: the `typicalPercent` of that.
    std::optional<double> flowPercent;
    /// From its traits alone, that a scorer takes it for an event.
    double chance = 0;
    std::vector<float> traits;

    /// Nasal pressure goes with the square of the flow, so it overstates a drop.
    double percentOfFlow() const {
        return role == Role::nasalPressure ? 100 - 10 * std::sqrt(100 - percent) : percent;
    }
};

/// Against the lower of the baseline before it and the recovery after it, so that breathing which settles at
/// a lower level has not dropped.
FlowDrop measureDrop(const Trend& sizes, const Trend& baseline, TimeRange range,
                     const DetectionSettings& settings);

/// The stretches that come near a hypopnea's limits, in order.
std::vector<TimeRange> findReducedFlow(const Trend& amplitude, const DetectionSettings& settings);

/// The stretches with next to no flow, in order, without the shallow breaths that may lead into them.
std::vector<TimeRange> findFlowStops(const Trend& amplitude, const DetectionSettings& settings);

} // namespace nightscore
