#include "core/night/detection/flow_drops.h"

#include "core/base/dsp/logistic.h"
#include "core/night/detection/oxygen.h"

namespace nightscore {

namespace {

using namespace std::chrono_literals;

std::vector<FlowDrop> apneaDropsOf(const Airflow& airflow, const DetectionSettings& settings) {
    const auto sensors = airflow.apneaSensors();
    std::vector<FlowDrop> drops;
    for (const TimeRange& stop : findFlowStops(bestAmplitudeOf(sensors), settings)) {
        // Where another sensor shows normal breaths, this one has slipped.
        const bool hasSlipped = std::ranges::any_of(airflow.flows, [&](const BreathingSensor& other) {
            return validQuantileOf(other.amplitude.within(stop), 0.1) >
                   1 - settings.hypopneaDropPercent / 100;
        });
        if (const BreathingSensor* sensor = sensorAt(sensors, stop.start); sensor != nullptr && !hasSlipped)
            drops.push_back(sensor->dropIn(stop, settings));
    }
    return drops;
}

/// Its longest run of breaths that are no larger than its median one. `shown` is the sensor that it names.
FlowDrop deepestPartOf(const FlowDrop& drop, const BreathingSensor& shown, const BreathingSensor& flow,
                       const DetectionSettings& settings) {
    const auto sizes = shown.sizes.within(drop.range);
    const Trend piece{{}, shown.sizes.rateHz, {sizes.begin(), sizes.end()}};
    const float median = validQuantileOf(sizes, 0.5);
    const auto runs = piece.runsWhere([median](float size) { return size <= median; });
    const TimeRange longest = std::ranges::max(runs, {}, &TimeRange::length);
    const TimeRange range{drop.range.start + longest.start, drop.range.start + longest.end};
    FlowDrop part = shown.dropIn(range, settings);
    if (drop.flowPercent)
        part.flowPercent = flow.dropIn(range, settings).typicalPercent;
    return part;
}

std::vector<FlowDrop> hypopneaDropsOf(const Airflow& airflow, const DetectionSettings& settings) {
    // Less is breathing that has settled at a lower level.
    const double leastPercent = settings.hypopneaDropPercent / 2;
    const TimeSet movements(airflow.movements);
    // From here on, the flow speaks for itself.
    const double clearDropPercent = std::max(50.0, settings.hypopneaDropPercent);
    const auto sensors = airflow.hypopneaSensors();
    // A thermal sensor hardly shows how much air moves, so beside it a drop in the belts' sum counts too.
    const auto isThermalAt = [&](Time time) {
        const BreathingSensor* sensor = sensorAt(sensors, time);
        return sensor != nullptr && sensor->role == Role::thermalFlow;
    };
    Trend amplitude = bestAmplitudeOf(sensors);
    for (std::int64_t i = 0; airflow.volume && i < std::ssize(amplitude.values); ++i)
        if (isThermalAt(amplitude.timeOf(i)))
            amplitude.values[i] = std::fmin(amplitude.values[i], airflow.volume->amplitude.values[i]);

    std::vector<FlowDrop> drops;
    for (const TimeRange& range : findReducedFlow(amplitude, settings)) {
        const BreathingSensor* sensor = sensorAt(sensors, range.start);
        if (sensor == nullptr)
            continue;
        FlowDrop drop = sensor->dropIn(range, settings);
        // A movement may leave a belt slack, while the patient breathes on.
        const bool isBeltShifted =
            movements.overlaps({range.start - 30s, range.start}) && drop.typicalPercent < leastPercent;
        if (airflow.volume && isThermalAt(range.start) && drop.percent < clearDropPercent && !isBeltShifted)
            if (FlowDrop ofBelts = airflow.volume->dropIn(range, settings); ofBelts.percent > drop.percent) {
                ofBelts.flowPercent = drop.typicalPercent;
                drop = std::move(ofBelts);
            }
        // Where the trace as a whole looks normal, the drop is only a part of it.
        if (drop.percent >= settings.hypopneaDropPercent && drop.typicalPercent < leastPercent)
            drop = deepestPartOf(drop, drop.flowPercent ? *airflow.volume : *sensor, *sensor, settings);
        if (drop.percent >= leastPercent)
            drops.push_back(std::move(drop));
    }
    return drops;
}

/// What a scorer weighs in a drop, beyond its rule.
class DropTraits {
public:
    DropTraits(const Airflow& airflow, const std::optional<Trend>& spo2, const Trend& restlessness,
               const std::vector<FlowDrop>& all, const DetectionSettings& settings)
        : airflow_(airflow), spo2_(withoutFlicker(spo2.value_or(Trend()))), restlessness_(restlessness),
          settings_(settings) {
        for (const FlowDrop& drop : all)
            strengths_.push_back({drop.range, drop.percent / 100 * fallAfter(drop.range)});
    }

    void describe(FlowDrop& drop) const {
        const TimeRange range = drop.range;
        const BreathingSensor* sensor = sensorAt(airflow_.hypopneaSensors(), range.start);
        const FlowDrop flow = sensor != nullptr ? sensor->dropIn(range, settings_) : drop;
        const FlowDrop belts = airflow_.volume ? airflow_.volume->dropIn(range, settings_) : FlowDrop();
        const double depth =
            std::max(drop.percent,
                     sensor != nullptr && sensor->role == Role::thermalFlow ? belts.percent : 0) /
            100;
        const double fall = fallAfter(range);
        const double series = seriesAround(range);
        const double restless = std::sqrt(std::fmax(0.0F, validQuantileOf(restlessness_.within(range), 0.5)));
        const double spikeBefore =
            airflow_.volume
                ? validQuantileOf(airflow_.volume->amplitude.within({range.start - 30s, range.start}), 1)
                : 1;
        const double level = sensor != nullptr ? sensor->baseline.within(range).front() : 1;
        for (const double trait :
             {depth, flow.percent / 100, belts.percent / 100, std::log(toSeconds(range.length())),
              std::log(flow.recovery), std::log(belts.recovery), fall, series, restless,
              std::log(spikeBefore), std::log(level)})
            drop.traits.push_back(std::isfinite(trait) ? float(std::round(100 * trait) / 100) : 0);

        // In log odds. These few are round settings, and the night's own decisions correct them.
        constexpr double start = -3;
        constexpr double ofDepth = 3;
        constexpr double ofEachPoint = 0.3;
        constexpr double ofRestlessness = -8;
        drop.chance =
            logisticOf(start + ofDepth * depth + ofEachPoint * fall + series + ofRestlessness * restless);
    }

private:
    /// In points, to a nadir in the half minute after it.
    double fallAfter(TimeRange range) const {
        constexpr float mostThatMatters = 6;
        float highest = validQuantileOf(spo2_.within({range.start + 5s, range.end}), 1);
        float fall = 0;
        for (const float value : spo2_.within({range.end, range.end + 30s})) {
            highest = std::fmax(highest, value);
            fall = std::fmax(fall, highest - value);
        }
        return std::min(fall, mostThatMatters);
    }

    /// Events come in series: how deep the drops and falls of the minutes around it are.
    double seriesAround(TimeRange range) const {
        constexpr double fadingSeconds = 120;
        double sum = 0;
        for (const auto& [other, strength] : strengths_)
            if (const Time apart = std::chrono::abs(other.start - range.start);
                apart < 15min && !other.overlaps(range))
                sum += strength * std::exp(-toSeconds(apart) / fadingSeconds);
        return std::log1p(sum);
    }

    const Airflow& airflow_;
    Trend spo2_;
    const Trend& restlessness_;
    const DetectionSettings& settings_;
    std::vector<std::pair<TimeRange, double>> strengths_;
};

} // namespace

FlowDrops findFlowDrops(const Airflow& airflow, const std::optional<Trend>& spo2, const Trend& restlessness,
                        const DetectionSettings& settings) {
    FlowDrops drops{.ofApneas = apneaDropsOf(airflow, settings),
                    .ofHypopneas = hypopneaDropsOf(airflow, settings)};
    const DropTraits traits(airflow, spo2, restlessness, drops.ofHypopneas, settings);
    for (auto* some : {&drops.ofApneas, &drops.ofHypopneas})
        for (FlowDrop& drop : *some) {
            drop.isOfSeveralBelts = drop.role == Role::effort && airflow.belts.size() > 1;
            traits.describe(drop);
        }
    return drops;
}

} // namespace nightscore
