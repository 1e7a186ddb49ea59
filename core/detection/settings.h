#pragma once

#include "core/base/json.h"

#include <span>

namespace nightscore {

/// The limits of the rules that propose events. The defaults are the AASM's for adults.
struct DetectionSettings {
    double apneaDropPercent = 90;
    double hypopneaDropPercent = 30;
    double shortestBreathingSeconds = 10;
    double longestBreathingSeconds = 180;
    double baselineSeconds = 120;
    double baselinePercentile = 85;
    double effortAbsentPercent = 80;
    double desaturationPercent = 3;
    double desaturationDelaySeconds = 45;
    double arousalDelaySeconds = 5;
    double movementStartMicrovolts = 8;
    double movementEndMicrovolts = 2;
    double movementQuietSeconds = 0.5;
    double shortestMovementSeconds = 0.5;
    double longestMovementSeconds = 10;
    double bilateralSeconds = 5;
    double seriesMovements = 4;
    double shortestIntervalSeconds = 5;
    double longestIntervalSeconds = 90;
    double breathingMarginSeconds = 0.5;

    /// By the keys of `detectionLimits`. Refuses an unknown key, and a value out of range.
    static Result<DetectionSettings> fromJson(const Json& json);
    Json toJson() const;
};

struct DetectionLimit {
    const char* key;
    const char* title;
    double DetectionSettings::* value;
    double lowest;
    double highest;
};

std::span<const DetectionLimit> detectionLimits();

} // namespace nightscore
