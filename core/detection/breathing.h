#pragma once

#include "core/detection/oxygen.h"
#include "core/detection/settings.h"

namespace nightscore {

inline constexpr double breathingRateHz = 10;
/// Longer than a breath, so that the size of breathing can be read within it.
inline constexpr Time breathWindow = std::chrono::seconds(5);

/// The size of breathing as a share of its recent baseline. `wave` is filtered flow or effort.
/// Where the sensor shows next to nothing for longer than any apnea, the result is NaN.
Trend relativeAmplitudeOf(const Trend& wave, const DetectionSettings& settings);

/// A stretch of reduced flow.
struct FlowDrop {
    TimeRange range;
    /// The largest drop that lasts as long as an event must.
    double percent = 0;
    QString channel;
};

/// All drops that come near a hypopnea's limits, in order.
std::vector<FlowDrop> findFlowDrops(const Trend& amplitude, const DetectionSettings& settings);

struct BreathingEvidence {
    /// From the thermal sensor, where there is one.
    std::vector<FlowDrop> apneaDrops;
    /// From nasal pressure, where there is one.
    std::vector<FlowDrop> hypopneaDrops;
    /// The relative amplitude of each belt.
    std::vector<Trend> effort;
    std::vector<Desaturation> desaturations;
    /// By onset.
    Events arousals;
};

/// Apneas and hypopneas as proposals, and the other drops as near misses.
Events proposeBreathingEvents(const BreathingEvidence& evidence, int hypopneaRule,
                              const DetectionSettings& settings);

} // namespace nightscore
