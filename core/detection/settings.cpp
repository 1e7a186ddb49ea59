#include "core/detection/settings.h"

#include <algorithm>
#include <array>

namespace nightscore {

namespace {

using Limits = DetectionSettings;
constexpr std::array limitTable{
    DetectionLimit{"apnea_drop", QT_TRANSLATE_NOOP("Tr", "Apnea: drop in flow (%)"),
                   &Limits::apneaDropPercent, 50, 99},
    DetectionLimit{"hypopnea_drop", QT_TRANSLATE_NOOP("Tr", "Hypopnea: drop in flow (%)"),
                   &Limits::hypopneaDropPercent, 15, 90},
    DetectionLimit{"breathing_shortest", QT_TRANSLATE_NOOP("Tr", "Breathing event: shortest (s)"),
                   &Limits::shortestBreathingSeconds, 6, 60},
    DetectionLimit{"breathing_longest", QT_TRANSLATE_NOOP("Tr", "Breathing event: longest (s)"),
                   &Limits::longestBreathingSeconds, 60, 600},
    DetectionLimit{"baseline", QT_TRANSLATE_NOOP("Tr", "Baseline of flow and effort (s)"),
                   &Limits::baselineSeconds, 30, 600},
    DetectionLimit{"baseline_percentile", QT_TRANSLATE_NOOP("Tr", "Baseline: percentile of the breaths"),
                   &Limits::baselinePercentile, 50, 99},
    DetectionLimit{"effort_drop", QT_TRANSLATE_NOOP("Tr", "Absent effort: drop in the belts (%)"),
                   &Limits::effortAbsentPercent, 30, 99},
    DetectionLimit{"desaturation_drop", QT_TRANSLATE_NOOP("Tr", "Desaturation: drop (%)"),
                   &Limits::desaturationPercent, 1, 10},
    DetectionLimit{"desaturation_delay", QT_TRANSLATE_NOOP("Tr", "Hypopnea: latest nadir after its end (s)"),
                   &Limits::desaturationDelaySeconds, 5, 120},
    DetectionLimit{"arousal_delay", QT_TRANSLATE_NOOP("Tr", "Hypopnea: latest arousal after its end (s)"),
                   &Limits::arousalDelaySeconds, 0, 30},
    DetectionLimit{"movement_start", QT_TRANSLATE_NOOP("Tr", "Movement: starts above rest (µV)"),
                   &Limits::movementStartMicrovolts, 1, 100},
    DetectionLimit{"movement_end", QT_TRANSLATE_NOOP("Tr", "Movement: ends near rest (µV)"),
                   &Limits::movementEndMicrovolts, 0.1, 50},
    DetectionLimit{"movement_quiet", QT_TRANSLATE_NOOP("Tr", "Movement: quiet that ends it (s)"),
                   &Limits::movementQuietSeconds, 0.1, 5},
    DetectionLimit{"movement_shortest", QT_TRANSLATE_NOOP("Tr", "Movement: shortest (s)"),
                   &Limits::shortestMovementSeconds, 0.1, 5},
    DetectionLimit{"movement_longest", QT_TRANSLATE_NOOP("Tr", "Movement: longest (s)"),
                   &Limits::longestMovementSeconds, 5, 60},
    DetectionLimit{"bilateral", QT_TRANSLATE_NOOP("Tr", "Both legs count once within (s)"),
                   &Limits::bilateralSeconds, 0, 30},
    DetectionLimit{"series_movements", QT_TRANSLATE_NOOP("Tr", "Periodic series: fewest movements"),
                   &Limits::seriesMovements, 2, 20},
    DetectionLimit{"interval_shortest", QT_TRANSLATE_NOOP("Tr", "Periodic series: shortest interval (s)"),
                   &Limits::shortestIntervalSeconds, 1, 30},
    DetectionLimit{"interval_longest", QT_TRANSLATE_NOOP("Tr", "Periodic series: longest interval (s)"),
                   &Limits::longestIntervalSeconds, 30, 300},
    DetectionLimit{"breathing_margin",
                   QT_TRANSLATE_NOOP("Tr", "Periodic series: margin around breathing events (s)"),
                   &Limits::breathingMarginSeconds, 0, 15}};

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
    return settings;
}

Json DetectionSettings::toJson() const {
    Json json;
    for (const DetectionLimit& limit : limitTable)
        json[limit.key] = this->*limit.value;
    return json;
}

} // namespace nightscore
