#include "core/base/common/statistics.h"
#include "core/night/detection/airflow.h"
#include "core/night/detection/breathing_rules.h"
#include "core/night/detection/eeg.h"

namespace nightscore {
namespace {

using Sensors = std::vector<const BreathingSensor*>;

void noteSensors(std::vector<FlowDrop>& drops, const Sensors& sensors) {
    for (FlowDrop& drop : drops)
        if (const BreathingSensor* sensor = sensorAt(sensors, drop.range.start)) {
            drop.channel = sensor->amplitude.channel;
            drop.isOfPressure = sensor->role == Role::nasalPressure;
        }
}

std::vector<FlowDrop> apneaDropsOf(const Airflow& airflow, const DetectionSettings& settings) {
    const Sensors sensors = airflow.apneaSensors();
    std::vector<FlowDrop> drops = findFlowStops(bestAmplitudeOf(sensors), settings);
    // Where another sensor shows normal breaths, this one has slipped.
    std::erase_if(drops, [&](const FlowDrop& drop) {
        return std::ranges::any_of(airflow.flows, [&](const BreathingSensor& other) {
            return validQuantileOf(other.amplitude.within(drop.range), 0.1) >
                   1 - settings.hypopneaDropPercent / 100;
        });
    });
    noteSensors(drops, sensors);
    return drops;
}

std::vector<FlowDrop> hypopneaDropsOf(const Airflow& airflow, const DetectionSettings& settings) {
    const Sensors sensors = airflow.hypopneaSensors();
    Trend amplitude = bestAmplitudeOf(sensors);
    // A thermal sensor hardly shows how much air moves, so beside it a drop in the belts' sum counts too.
    for (std::int64_t i = 0; airflow.volume && i < std::ssize(amplitude.values); ++i) {
        const BreathingSensor* sensor = sensorAt(sensors, amplitude.timeOf(i));
        if (sensor != nullptr && sensor->role == Role::thermalFlow)
            amplitude.values[i] = std::fmin(amplitude.values[i], airflow.volume->amplitude.values[i]);
    }
    std::vector<FlowDrop> drops = findFlowDrops(amplitude, settings);
    noteSensors(drops, sensors);
    return drops;
}

Result<> addOxygen(const Search& search, BreathingEvidence& evidence) {
    // An oximeter that drops out for less still shows a desaturation.
    constexpr Time shortestLoss = std::chrono::seconds(20);
    ASSIGN_OR_RETURN(auto spo2, readOxygen(search.recording(), search.progress()));
    if (!spo2)
        return {};
    spo2->invalidateArtefacts(search.request().scored);
    evidence.desaturations = findDesaturations(*spo2);
    evidence.oxygenStep = spo2->timeOf(1);
    evidence.oxygenLost = spo2->runsWhere([](float value) { return std::isnan(value); });
    std::erase_if(evidence.oxygenLost, [&](TimeRange run) { return run.length() < shortestLoss; });
    return {};
}

/// Only arousals that the user gets to see confirm anything: the scored ones, and the detector's where they
/// are asked for.
Result<> addArousals(Search& search, BreathingEvidence& evidence) {
    const auto scoredAs = [&](EventState state) {
        return eventsWhere(search.request().scored, [state](const Event& event) {
            return event.type == EventType::arousal && event.state == state;
        });
    };
    evidence.arousals = scoredAs(EventState::confirmed);
    const bool areAskedFor = search.request().kinds.contains(DetectorKind::arousals);
    const bool areScored = !evidence.arousals.empty();
    evidence.proposesReras = areAskedFor || areScored;
    evidence.knowsArousals = areScored || !detectionEegLeads(search.recording()).empty();
    if (areAskedFor) {
        ASSIGN_OR_RETURN(const Findings found, search.findingsOf(DetectorKind::arousals));
        const TimeSet confirmed(evidence.arousals);
        const TimeSet rejected(scoredAs(EventState::rejected));
        std::ranges::copy_if(found.events, std::back_inserter(evidence.arousals), [&](const Event& arousal) {
            return !confirmed.overlaps(arousal.range()) && !rejected.overlaps(arousal.range());
        });
    }
    sortByOnset(evidence.arousals);
    return {};
}

Result<> addObstruction(Search& search, const Airflow& airflow, BreathingEvidence& evidence) {
    ASSIGN_OR_RETURN(const Findings snoring, search.findingsOf(DetectorKind::snoring));
    evidence.laboured = TimeSet(snoring.events).ranges();
    for (const FlowDrop& drop : evidence.hypopneaDrops)
        if (airflow.isParadoxical(drop.range))
            evidence.laboured.push_back(drop.range);
    const Sensors sensors = airflow.hypopneaSensors();
    for (const BreathingSensor& flow : airflow.flows) {
        if (flow.role == Role::thermalFlow || flow.wave.validTime() == Time())
            continue;
        if (!evidence.flattened) {
            evidence.flattened.emplace();
            evidence.flattenedChannel = flow.wave.channel;
        }
        std::ranges::copy_if(flattenedBreathsIn(flow.shape), std::back_inserter(*evidence.flattened),
                             [&](TimeRange run) { return sensorAt(sensors, run.start) == &flow; });
    }
    return {};
}

/// A child's events are measured in the child's own usual breaths.
DetectionSettings limitsFor(const Search& search, const Airflow& airflow) {
    DetectionSettings limits = search.limits();
    if (!search.request().isByChildRules)
        return limits;
    for (const BreathingSensor* sensor : airflow.apneaSensors()) {
        std::vector<double> seconds;
        for (const Breath& breath : findBreaths(sensor->wave))
            seconds.push_back(toSeconds(breath.range.length()));
        if (!seconds.empty()) {
            limits.shortestBreathingSeconds = limits.childBreaths * quantileOf(seconds, 0.5);
            break;
        }
    }
    return limits;
}

QStringList warningsAbout(const Airflow& airflow) {
    QStringList warnings;
    for (const auto* sensors : {&airflow.flows, &airflow.belts})
        for (const BreathingSensor& sensor : *sensors)
            if (sensor.wave.validTime() == Time())
                warnings += Tr::tr("%1 carries no breathing, so it is not used.").arg(sensor.wave.channel);
    if (airflow.flows.empty())
        warnings += Tr::tr("There is no flow channel, so apneas and hypopneas are read from the belts.");
    if (airflow.belts.empty())
        warnings += Tr::tr("There is no effort channel, so apneas are not typed.");
    return warnings;
}

} // namespace

Result<Findings> detectBreathing(Search& search) {
    ASSIGN_OR_RETURN(const Airflow airflow, readAirflow(search));
    if (airflow.flows.empty() && airflow.belts.empty())
        return Findings::withoutChannel(
            Tr::tr("There is no flow channel, so no apnea or hypopnea is proposed."));
    const DetectionSettings limits = limitsFor(search, airflow);
    BreathingEvidence evidence{.apneaDrops = apneaDropsOf(airflow, limits),
                               .hypopneaDrops = hypopneaDropsOf(airflow, limits),
                               .isOfChild = search.request().isByChildRules};
    for (const BreathingSensor& belt : airflow.belts)
        evidence.effort.push_back(relativeRangeOf(belt.wave, search.limits()));
    RETURN_IF_ERROR(addOxygen(search, evidence));
    RETURN_IF_ERROR(addArousals(search, evidence));
    RETURN_IF_ERROR(addObstruction(search, airflow, evidence));
    Findings found{.events = proposeBreathingEvents(evidence, search.request().hypopneaRule, limits),
                   .warnings = warningsAbout(airflow)};
    for (const auto* sensors : {&airflow.flows, &airflow.belts})
        for (const BreathingSensor& sensor : *sensors)
            // PAP flow is idle whenever the machine is off, which is no fault.
            if (sensor.role != Role::papFlow || airflow.flows.size() == 1)
                std::ranges::copy(search.invalidStretchesOf(sensor.amplitude),
                                  std::back_inserter(found.events));
    return found;
}

} // namespace nightscore
