#pragma once

#include "core/night/detection/settings.h"
#include "core/night/detection/trend.h"

namespace nightscore {

/// Where a belt swings far more than it usually does, and the flow does not follow. The gasps that end an
/// apnea are no movement. With no flow, none can be told from breathing.
std::vector<TimeRange> findBodyMovements(const std::vector<Trend>& flows, const std::vector<Trend>& belts,
                                         const DetectionSettings& settings);

/// For each second of the night, the share of the 20 minutes around it that movements fill.
Trend restlessnessOf(const std::vector<TimeRange>& movements, Time span);

/// Restless time and likely wake, as proposed marks.
Events proposeUnrest(const std::vector<TimeRange>& movements, const Trend& restlessness,
                     const DetectionSettings& settings);

} // namespace nightscore
