#include "core/night/detection/airflow.h"

#include "core/base/common/statistics.h"
#include "core/night/detection/unrest.h"

namespace nightscore {
namespace {

constexpr double lowestBreathingRateHz = 2;

/// Where, for longer than any apnea, a sensor shows next to nothing or more noise than breathing.
std::vector<TimeRange> idleStretchesOf(const Trend& raw, const Trend& wave,
                                       const DetectionSettings& settings) {
    constexpr float silentShare = 0.03F;
    Trend noise = raw;
    ZeroPhaseFilter({.highPassHz = 2}, breathingRateHz).apply(noise.values);
    const Trend noiseSize = peakToPeakOf(noise);
    Trend size = peakToPeakOf(wave);
    const float silent = validQuantileOf(size.values, 0.9) * silentShare;
    for (std::size_t i = 0; i < size.values.size(); ++i)
        if (size.values[i] < noiseSize.values[i])
            size.values[i] = 0;
    const Time longest = std::min(fromSeconds(settings.longestBreathingSeconds), size.validTime() * 3 / 4);
    // A lone knock on an idle sensor does not bring it to life.
    size.values = runningQuantile(size, 2 * breathWindow, 2 * breathWindow, 0.5);
    std::vector<TimeRange> idle = size.runsWhere([silent](float value) { return value <= silent; });
    std::erase_if(idle, [longest](TimeRange run) { return run.length() <= longest; });
    return idle;
}

Result<BreathingSensor> readSensor(const Search& search, const Lead& lead) {
    ASSIGN_OR_RETURN(const Trend raw, search.read(lead, breathingRateHz, Reduction::mean));
    Trend wave = raw;
    // A higher corner would ring on into a short apnea, and hide it.
    ZeroPhaseFilter({.highPassHz = 0.05, .lowPassHz = 1}, breathingRateHz).apply(wave.values);
    // What the filter leaves of a constant signal is rounding, not breathing.
    const double rounding = lead.resolution() / 100;
    std::ranges::replace_if(
        wave.values, [rounding](float value) { return std::abs(value) < rounding; }, 0.0F);
    for (const TimeRange& idle : idleStretchesOf(raw, wave, search.limits()))
        wave.invalidate({idle.start - breathWindow, idle.end + breathWindow});
    BreathingSensor sensor{.role = lead.source.role, .wave = wave};
    if (sensor.role == Role::nasalPressure || sensor.role == Role::papFlow) {
        sensor.shape = raw;
        ZeroPhaseFilter({.highPassHz = 0.03, .lowPassHz = 3}, breathingRateHz).apply(sensor.shape.values);
    }
    return sensor;
}

/// Of two waves around zero, where both are valid: 1 in step, and -1 against each other.
double agreementOf(std::span<const float> first, std::span<const float> second) {
    double product = 0;
    double magnitude = 0;
    for (std::size_t i = 0; i < first.size(); ++i)
        if (const double both = first[i] * second[i]; !std::isnan(both)) {
            product += std::copysign(std::sqrt(std::abs(both)), both);
            magnitude += std::sqrt(std::abs(both));
        }
    return magnitude > 0 ? product / magnitude : 0;
}

/// Gives each belt the same usual size, and turns over one that was plugged in backwards.
void alignBelts(std::vector<BreathingSensor>& belts) {
    for (BreathingSensor& belt : belts) {
        const float usual = validQuantileOf(belt.wave.values, 0.9);
        const bool isInverted = agreementOf(belts.front().wave.values, belt.wave.values) < 0;
        const float scale = (isInverted ? -1.0F : 1.0F) / (usual > 0 ? usual : 1);
        for (float& value : belt.wave.values)
            value *= scale;
    }
}

std::vector<Trend> wavesOf(const std::vector<BreathingSensor>& sensors) {
    std::vector<Trend> waves(sensors.size());
    std::ranges::transform(sensors, waves.begin(), &BreathingSensor::wave);
    return waves;
}

void measureBreaths(BreathingSensor& sensor, const std::vector<TimeRange>& movements,
                    const DetectionSettings& settings) {
    sensor.height = peakToPeakOf(sensor.wave);
    sensor.sizes = breathSizesOf(sensor.wave);
    sensor.baseline = baselineOf(sensor.wave, movements, settings);
    sensor.amplitude = overBaseline(sensor.sizes, sensor.baseline);
}

Result<std::vector<Lead>> flowLeadsOf(const Search& search) {
    const Recording& recording = search.recording();
    if (const QString& chosen = search.request().flowChannel; !chosen.isEmpty()) {
        ASSIGN_OR_RETURN(Lead lead, findLead(recording, chosen));
        if (lead.rateHz() < lowestBreathingRateHz)
            return failIn(recording.path(), Tr::tr("%1 is sampled at %2 Hz, too slowly to show breaths")
                                                .arg(lead.name, QString::number(lead.rateHz())));
        if (lead.source.role != Role::papFlow && lead.source.role != Role::thermalFlow)
            lead.source.role = Role::nasalPressure;
        return std::vector{lead};
    }
    std::vector<Lead> leads;
    for (const Role role : {Role::papFlow, Role::thermalFlow, Role::nasalPressure})
        std::ranges::copy_if(leadsWithRole(recording, role), std::back_inserter(leads),
                             [](const Lead& lead) { return lead.rateHz() >= lowestBreathingRateHz; });
    return leads;
}

} // namespace

FlowDrop BreathingSensor::dropIn(TimeRange range, const DetectionSettings& settings) const {
    FlowDrop drop = measureDrop(sizes, baseline, range, settings);
    drop.role = role;
    const float after = validQuantileOf(height.within({range.end, range.end + recoveryTime}), 1);
    const float inside =
        validQuantileOf(height.within({range.start + breathWindow / 2, range.end - breathWindow / 2}), 0.5);
    if (const float level =
            std::fmin(validQuantileOf(baseline.within({range.start, range.start + breathWindow}), 0), after);
        level > 0 && inside >= 0)
        drop.typicalPercent = std::max(0.0, 100 * (1.0 - inside / level));
    return drop;
}

std::vector<const BreathingSensor*> Airflow::inOrderOf(std::initializer_list<Role> roles) const {
    std::vector<const BreathingSensor*> sensors;
    for (const Role role : roles)
        for (const BreathingSensor& flow : flows)
            if (flow.role == role)
                sensors.push_back(&flow);
    if (volume)
        sensors.push_back(&*volume);
    return sensors;
}

std::vector<const BreathingSensor*> Airflow::apneaSensors() const {
    return inOrderOf({Role::papFlow, Role::thermalFlow, Role::nasalPressure});
}

std::vector<const BreathingSensor*> Airflow::hypopneaSensors() const {
    return inOrderOf({Role::papFlow, Role::nasalPressure, Role::thermalFlow});
}

bool Airflow::isParadoxical(TimeRange range) const {
    return belts.size() > 1 && agreementOf(belts[0].wave.within(range), belts[1].wave.within(range)) < 0;
}

Result<Airflow> readAirflow(const Search& search) {
    ASSIGN_OR_RETURN(const auto flows, flowLeadsOf(search));
    Airflow airflow;
    for (const Lead& lead : flows) {
        ASSIGN_OR_RETURN(airflow.flows.emplace_back(), readSensor(search, lead));
    }
    for (const Lead& lead : leadsWithRole(search.recording(), Role::effort))
        if (lead.rateHz() >= lowestBreathingRateHz) {
            ASSIGN_OR_RETURN(airflow.belts.emplace_back(), readSensor(search, lead));
        }
    alignBelts(airflow.belts);
    airflow.movements = findBodyMovements(wavesOf(airflow.flows), wavesOf(airflow.belts), search.limits());
    for (auto* sensors : {&airflow.flows, &airflow.belts})
        for (BreathingSensor& sensor : *sensors)
            measureBreaths(sensor, airflow.movements, search.limits());
    if (airflow.belts.size() == 1) {
        airflow.volume = airflow.belts.front();
    } else if (!airflow.belts.empty()) {
        airflow.volume = {.role = Role::effort, .wave = meanOfValid(wavesOf(airflow.belts))};
        measureBreaths(*airflow.volume, airflow.movements, search.limits());
    }
    return airflow;
}

const BreathingSensor* sensorAt(const std::vector<const BreathingSensor*>& sensors, Time time) {
    const auto found = std::ranges::find_if(sensors, [time](const BreathingSensor* sensor) {
        return !hasInvalid(sensor->amplitude.within({time, time + sensor->amplitude.timeOf(1)}));
    });
    return found != sensors.end() ? *found : nullptr;
}

Trend bestAmplitudeOf(const std::vector<const BreathingSensor*>& sensors) {
    Trend best = sensors.front()->amplitude;
    for (const BreathingSensor* sensor : sensors)
        for (std::size_t i = 0; i < best.values.size(); ++i)
            if (std::isnan(best.values[i]))
                best.values[i] = sensor->amplitude.values[i];
    return best;
}

} // namespace nightscore
