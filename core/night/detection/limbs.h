#pragma once

#include "core/night/detection/settings.h"
#include "core/night/detection/trend.h"

namespace nightscore {

inline constexpr double movementRateHz = 20;

/// Movements of one leg, and near misses. `emg` is rectified, in µV.
Events findMovements(const Trend& emg, const DetectionSettings& settings);

/// Joins movements of opposite legs that start close together. `movements` are by onset.
Events joinBilateral(const Events& movements, const DetectionSettings& settings);

/// The movements that belong to a periodic series, leaving out those beside a breathing event.
Events periodicMovements(const Events& movements, const Events& breathing, const DetectionSettings& settings);

} // namespace nightscore
