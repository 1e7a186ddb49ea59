#pragma once

#include "core/base/common/json.h"
#include "core/night/detection/detectors.h"
#include "core/night/scoring/links.h"

#include <span>

namespace nightscore {

/// The limits of the rules that propose events. Where the AASM has one for adults, it is the default.
struct DetectionSettings {
    double apneaDropPercent = 90;
    double hypopneaDropPercent = 30;
    double shortestBreathingSeconds = infoOf(EventType::hypopnea).shortest.seconds;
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
    double shortestMovementSeconds = infoOf(EventType::legMovement).shortest.seconds;
    double longestMovementSeconds = infoOf(EventType::legMovement).longest.seconds;
    double bilateralSeconds = 5;
    double seriesMovements = 4;
    double shortestIntervalSeconds = 5;
    double longestIntervalSeconds = 90;
    double breathingMarginSeconds = 0.5;
    double unconfirmedDropPercent = 50;
    double beltMovementRise = 3;
    double restlessPercent = 3;
    double childBreaths = 2;
    double childCentralSeconds = 20;
    double arousalRise = 1.75;
    double shortestArousalSeconds = infoOf(EventType::arousal).shortest.seconds;
    double sleepBeforeArousalSeconds = 10;
    double arousalChinSeconds = 1;
    double snoreRise = 4;
    double snoreBreaths = 3;
    double cheyneStokesEvents = 3;
    double cheyneStokesCycleSeconds = 40;
    double cheyneStokesPerHour = 5;
    double bradycardiaPerMinute = 40;
    double tachycardiaPerMinute = 90;
    double sustainedRateSeconds = 30;
    double pauseSeconds = 3;
    double movementArtefactRise = 15;
    double popMicrovolts = 100;
    double sweatMicrovolts = 100;
    double spindleRise = 6;
    double spindleSharePercent = 50;
    double shortestSpindleSeconds = 0.5;
    double spindleLowHz = 11;
    double spindleHighHz = 16;
    double fastSpindleHz = 13;
    double kComplexRise = 10;
    double slowWaveMicrovolts = 75;
    double eyeMovementRise = 5;

    /// By the keys of `detectionLimits`. Refuses an unknown key, and a value out of range.
    static Result<DetectionSettings> fromJson(const Json& json);
    /// Those of a scoring, which were checked when they were set.
    static DetectionSettings of(const RuleLimits& limits) {
        return fromJson(limits).value_or(DetectionSettings());
    }
    Json toJson() const;
    /// Sets its band, and where fast spindles begin, among these.
    void putSpindleBand(RuleLimits& limits) const;
    LinkDelays linkDelays() const {
        return {.nadir = fromSeconds(desaturationDelaySeconds), .arousal = fromSeconds(arousalDelaySeconds)};
    }
};

struct DetectionLimit {
    const char* key;
    const char* title;
    double DetectionSettings::* value;
    double lowest;
    double highest;
    /// The group that it is shown in.
    DetectorKind detector;
};

/// Those of one detector stand together.
std::span<const DetectionLimit> detectionLimits();

} // namespace nightscore
