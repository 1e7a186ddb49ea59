#include "core/night/detection/settings.h"

#include <algorithm>
#include <array>

namespace nightscore {

namespace {

using Limits = DetectionSettings;
constexpr std::array limitTable{
    DetectionLimit{"apnea_drop", QT_TRANSLATE_NOOP("Tr", "Apnea: drop in flow (%)"),
                   &Limits::apneaDropPercent, 50, 99, DetectorKind::breathing},
    DetectionLimit{"hypopnea_drop", QT_TRANSLATE_NOOP("Tr", "Hypopnea: drop in flow (%)"),
                   &Limits::hypopneaDropPercent, 15, 90, DetectorKind::breathing},
    DetectionLimit{"breathing_shortest", QT_TRANSLATE_NOOP("Tr", "Breathing event: shortest (s)"),
                   &Limits::shortestBreathingSeconds, 6, 60, DetectorKind::breathing},
    DetectionLimit{"breathing_longest", QT_TRANSLATE_NOOP("Tr", "Breathing event: longest (s)"),
                   &Limits::longestBreathingSeconds, 60, 600, DetectorKind::breathing},
    DetectionLimit{"baseline", QT_TRANSLATE_NOOP("Tr", "Baseline of flow and effort (s)"),
                   &Limits::baselineSeconds, 30, 600, DetectorKind::breathing},
    DetectionLimit{"baseline_percentile", QT_TRANSLATE_NOOP("Tr", "Baseline: percentile of the breaths"),
                   &Limits::baselinePercentile, 50, 99, DetectorKind::breathing},
    DetectionLimit{"effort_drop", QT_TRANSLATE_NOOP("Tr", "Absent effort: drop in the belts (%)"),
                   &Limits::effortAbsentPercent, 30, 99, DetectorKind::breathing},
    DetectionLimit{"desaturation_delay", QT_TRANSLATE_NOOP("Tr", "Hypopnea: latest nadir after its end (s)"),
                   &Limits::desaturationDelaySeconds, 5, 120, DetectorKind::breathing},
    DetectionLimit{"arousal_delay", QT_TRANSLATE_NOOP("Tr", "Hypopnea: latest arousal after its end (s)"),
                   &Limits::arousalDelaySeconds, 0, 30, DetectorKind::breathing},
    DetectionLimit{"unconfirmed_drop",
                   QT_TRANSLATE_NOOP("Tr", "Hypopnea: drop proposed where the rule cannot be checked (%)"),
                   &Limits::unconfirmedDropPercent, 30, 100, DetectorKind::breathing},
    DetectionLimit{"belt_movement", QT_TRANSLATE_NOOP("Tr", "Movement: a belt over its usual size (times)"),
                   &Limits::beltMovementRise, 2, 100, DetectorKind::breathing},
    DetectionLimit{"restless_share", QT_TRANSLATE_NOOP("Tr", "Restless: movement in 20 minutes (%)"),
                   &Limits::restlessPercent, 1, 100, DetectorKind::breathing},
    DetectionLimit{"child_breaths", QT_TRANSLATE_NOOP("Tr", "Child: fewest breaths that an event lasts"),
                   &Limits::childBreaths, 1, 10, DetectorKind::breathing},
    DetectionLimit{"child_central",
                   QT_TRANSLATE_NOOP("Tr", "Child: central apnea that needs no consequence (s)"),
                   &Limits::childCentralSeconds, 10, 60, DetectorKind::breathing},
    DetectionLimit{"desaturation_drop", QT_TRANSLATE_NOOP("Tr", "Desaturation: drop (%)"),
                   &Limits::desaturationPercent, 1, 10, DetectorKind::oxygen},
    DetectionLimit{"movement_start", QT_TRANSLATE_NOOP("Tr", "Movement: starts above rest (µV)"),
                   &Limits::movementStartMicrovolts, 1, 100, DetectorKind::limbs},
    DetectionLimit{"movement_end", QT_TRANSLATE_NOOP("Tr", "Movement: ends near rest (µV)"),
                   &Limits::movementEndMicrovolts, 0.1, 50, DetectorKind::limbs},
    DetectionLimit{"movement_quiet", QT_TRANSLATE_NOOP("Tr", "Movement: quiet that ends it (s)"),
                   &Limits::movementQuietSeconds, 0.1, 5, DetectorKind::limbs},
    DetectionLimit{"movement_shortest", QT_TRANSLATE_NOOP("Tr", "Movement: shortest (s)"),
                   &Limits::shortestMovementSeconds, 0.1, 5, DetectorKind::limbs},
    DetectionLimit{"movement_longest", QT_TRANSLATE_NOOP("Tr", "Movement: longest (s)"),
                   &Limits::longestMovementSeconds, 5, 60, DetectorKind::limbs},
    DetectionLimit{"bilateral", QT_TRANSLATE_NOOP("Tr", "Both legs count once within (s)"),
                   &Limits::bilateralSeconds, 0, 30, DetectorKind::limbs},
    DetectionLimit{"series_movements", QT_TRANSLATE_NOOP("Tr", "Periodic series: fewest movements"),
                   &Limits::seriesMovements, 2, 20, DetectorKind::limbs},
    DetectionLimit{"interval_shortest", QT_TRANSLATE_NOOP("Tr", "Periodic series: shortest interval (s)"),
                   &Limits::shortestIntervalSeconds, 1, 30, DetectorKind::limbs},
    DetectionLimit{"interval_longest", QT_TRANSLATE_NOOP("Tr", "Periodic series: longest interval (s)"),
                   &Limits::longestIntervalSeconds, 30, 300, DetectorKind::limbs},
    DetectionLimit{"breathing_margin",
                   QT_TRANSLATE_NOOP("Tr", "Periodic series: margin around breathing events (s)"),
                   &Limits::breathingMarginSeconds, 0, 15, DetectorKind::limbs},
    DetectionLimit{"arousal_rise", QT_TRANSLATE_NOOP("Tr", "Arousal: rise of fast activity (times)"),
                   &Limits::arousalRise, 1.2, 10, DetectorKind::arousals},
    DetectionLimit{"arousal_shortest", QT_TRANSLATE_NOOP("Tr", "Arousal: shortest (s)"),
                   &Limits::shortestArousalSeconds, 1, 15, DetectorKind::arousals},
    DetectionLimit{"arousal_sleep_before", QT_TRANSLATE_NOOP("Tr", "Arousal: sleep before it (s)"),
                   &Limits::sleepBeforeArousalSeconds, 0, 60, DetectorKind::arousals},
    DetectionLimit{"arousal_chin", QT_TRANSLATE_NOOP("Tr", "Arousal in R: chin rises for (s)"),
                   &Limits::arousalChinSeconds, 0, 5, DetectorKind::arousals},
    DetectionLimit{"snore_rise", QT_TRANSLATE_NOOP("Tr", "Snoring: rise over the background (times)"),
                   &Limits::snoreRise, 1.5, 50, DetectorKind::snoring},
    DetectionLimit{"snore_breaths", QT_TRANSLATE_NOOP("Tr", "Snoring: fewest breaths in a row"),
                   &Limits::snoreBreaths, 1, 20, DetectorKind::snoring},
    DetectionLimit{"cheyne_stokes_events",
                   QT_TRANSLATE_NOOP("Tr", "Cheyne-Stokes: fewest central events in a row"),
                   &Limits::cheyneStokesEvents, 2, 20, DetectorKind::cheyneStokes},
    DetectionLimit{"cheyne_stokes_cycle", QT_TRANSLATE_NOOP("Tr", "Cheyne-Stokes: shortest cycle (s)"),
                   &Limits::cheyneStokesCycleSeconds, 20, 90, DetectorKind::cheyneStokes},
    DetectionLimit{"cheyne_stokes_index",
                   QT_TRANSLATE_NOOP("Tr", "Cheyne-Stokes: central events per hour, over two hours"),
                   &Limits::cheyneStokesPerHour, 0, 60, DetectorKind::cheyneStokes},
    DetectionLimit{"bradycardia", QT_TRANSLATE_NOOP("Tr", "Bradycardia: under (per minute)"),
                   &Limits::bradycardiaPerMinute, 20, 100, DetectorKind::heart},
    DetectionLimit{"tachycardia", QT_TRANSLATE_NOOP("Tr", "Tachycardia: over (per minute)"),
                   &Limits::tachycardiaPerMinute, 60, 240, DetectorKind::heart},
    DetectionLimit{"heart_rate_shortest",
                   QT_TRANSLATE_NOOP("Tr", "Bradycardia and tachycardia: longer than (s)"),
                   &Limits::sustainedRateSeconds, 5, 600, DetectorKind::heart},
    DetectionLimit{"pause", QT_TRANSLATE_NOOP("Tr", "Cardiac pause: longer than (s)"), &Limits::pauseSeconds,
                   1.5, 10, DetectorKind::heart},
    DetectionLimit{"artefact_movement", QT_TRANSLATE_NOOP("Tr", "Movement artefact: rise of power (times)"),
                   &Limits::movementArtefactRise, 3, 1000, DetectorKind::artefacts},
    DetectionLimit{"artefact_pop", QT_TRANSLATE_NOOP("Tr", "Electrode pop: jump (µV)"),
                   &Limits::popMicrovolts, 20, 1000, DetectorKind::artefacts},
    DetectionLimit{"artefact_sweat", QT_TRANSLATE_NOOP("Tr", "Sweat artefact: sway from peak to peak (µV)"),
                   &Limits::sweatMicrovolts, 20, 1000, DetectorKind::artefacts},
    DetectionLimit{"spindle_rise", QT_TRANSLATE_NOOP("Tr", "Spindle: power over its median (times)"),
                   &Limits::spindleRise, 2, 30, DetectorKind::spindles},
    DetectionLimit{"spindle_share", QT_TRANSLATE_NOOP("Tr", "Spindle: share of the power at 4.5–30 Hz (%)"),
                   &Limits::spindleSharePercent, 10, 90, DetectorKind::spindles},
    DetectionLimit{"spindle_shortest", QT_TRANSLATE_NOOP("Tr", "Spindle: shortest (s)"),
                   &Limits::shortestSpindleSeconds, 0.3, 2, DetectorKind::spindles},
    DetectionLimit{"spindle_low", QT_TRANSLATE_NOOP("Tr", "Spindle: band from (Hz)"), &Limits::spindleLowHz,
                   8, 15, DetectorKind::spindles},
    DetectionLimit{"spindle_high", QT_TRANSLATE_NOOP("Tr", "Spindle: band up to (Hz)"),
                   &Limits::spindleHighHz, 11, 18, DetectorKind::spindles},
    DetectionLimit{"spindle_fast", QT_TRANSLATE_NOOP("Tr", "Spindle: fast from (Hz)"), &Limits::fastSpindleHz,
                   9, 17, DetectorKind::spindles},
    DetectionLimit{"k_complex_height",
                   QT_TRANSLATE_NOOP("Tr", "K-complex: height over the background (times)"),
                   &Limits::kComplexRise, 4, 40, DetectorKind::kComplexes},
    DetectionLimit{"slow_wave_height", QT_TRANSLATE_NOOP("Tr", "Slow wave: from peak to peak (µV)"),
                   &Limits::slowWaveMicrovolts, 20, 300, DetectorKind::slowWaves},
    DetectionLimit{"eye_movement_step",
                   QT_TRANSLATE_NOOP("Tr", "Rapid eye movement: step over the background (times)"),
                   &Limits::eyeMovementRise, 2, 30, DetectorKind::eyeMovements}};

} // namespace

std::span<const DetectionLimit> detectionLimits() {
    return limitTable;
}

Result<DetectionSettings> DetectionSettings::fromJson(const Json& json) {
    DetectionSettings settings;
    for (const auto& [key, value] : json.items()) {
        const auto* limit =
            std::ranges::find(limitTable, std::string_view(key),
                              [](const DetectionLimit& one) { return std::string_view(one.key); });
        if (limit == limitTable.end())
            return fail(Tr::tr("There is no limit '%1'. The limits are %2.")
                            .arg(QString::fromStdString(key), jsonText(settings.toJson(), -1)),
                        Error::Kind::usage);
        if (!value.is_number() || value < limit->lowest || value > limit->highest)
            return fail(Tr::tr("%1 must be a number from %2 to %3.")
                            .arg(limit->key)
                            .arg(limit->lowest)
                            .arg(limit->highest),
                        Error::Kind::usage);
        settings.*limit->value = value;
    }
    // The detector's bins are 1 Hz apart, and its short window spreads a spindle over several of them.
    constexpr double narrowestHz = 3;
    const auto isWhole = [](double hz) { return hz == std::round(hz); };
    if (!isWhole(settings.spindleLowHz) || !isWhole(settings.spindleHighHz) ||
        settings.spindleHighHz - settings.spindleLowHz < narrowestHz)
        return fail(Tr::tr("The band of spindles must be in whole Hz, and at least 3 Hz wide."),
                    Error::Kind::usage);
    return settings;
}

Json DetectionSettings::toJson() const {
    Json json;
    for (const DetectionLimit& limit : limitTable)
        json[limit.key] = this->*limit.value;
    return json;
}

void DetectionSettings::putSpindleBand(RuleLimits& limits) const {
    limits["spindle_low"] = spindleLowHz;
    limits["spindle_high"] = spindleHighHz;
    limits["spindle_fast"] = fastSpindleHz;
}

} // namespace nightscore
