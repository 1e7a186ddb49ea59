#include "core/base/common/statistics.h"
#include "core/night/detection/airflow.h"
#include "core/night/detection/breathing_rules.h"
#include "core/night/detection/eeg.h"
#include "core/night/detection/flow_drops.h"
#include "core/night/detection/unrest.h"
#include "core/night/scoring/scoring.h"

namespace nightscore {
namespace {

using Sensors = std::vector<const BreathingSensor*>;

void addOxygen(const Search& search, const Trend& spo2, BreathingEvidence& evidence) {
    // An oximeter that drops out for less still shows a desaturation.
    constexpr Time shortestLoss = std::chrono::seconds(20);
    evidence.desaturations = standingDesaturations(spo2, search.request().scored);
    evidence.oxygenStep = spo2.timeOf(1);
    evidence.oxygenLost = spo2.runsWhere([](float value) { return std::isnan(value); });
    std::erase_if(evidence.oxygenLost, [&](TimeRange run) { return run.length() < shortestLoss; });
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
            return arousal.state == EventState::proposed && !confirmed.overlaps(arousal.range()) &&
                   !rejected.overlaps(arousal.range());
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

QStringList warningsAbout(const Airflow& airflow, const BreathingEvidence& evidence,
                          const Recording& recording) {
    constexpr Time longLoss = std::chrono::minutes(30);
    const auto minutesIn = [](Time time) { return std::chrono::round<std::chrono::minutes>(time).count(); };
    QStringList warnings;
    for (const auto* sensors : {&airflow.flows, &airflow.belts})
        for (const BreathingSensor& sensor : *sensors)
            if (const Time valid = sensor.wave.validTime(); valid == Time())
                warnings += Tr::tr("%1 carries no breathing, so it is not used.").arg(sensor.wave.channel);
            else if (const Time idle = recording.duration() - valid;
                     idle >= longLoss && sensor.role != Role::papFlow)
                warnings += Tr::tr("%1 carries no breathing for %2 min, and is not used there.")
                                .arg(sensor.wave.channel)
                                .arg(minutesIn(idle));
    if (const Time lost = totalLengthOf(evidence.oxygenLost) - totalLengthOf(recording.gaps());
        lost >= longLoss)
        warnings += Tr::tr("SpO2 is invalid for %1 min, in which no desaturation can confirm a hypopnea.")
                        .arg(minutesIn(lost));
    if (airflow.flows.empty())
        warnings += Tr::tr("There is no flow channel, so apneas and hypopneas are read from the belts.");
    if (airflow.belts.empty())
        warnings += Tr::tr("There is no effort channel, so apneas are not typed.");
    return warnings;
}

/// Without those that a person has rejected, so that the events in them are proposed.
Events unrestOf(const Search& search, const Airflow& airflow, const Trend& restlessness) {
    if (!search.request().seeksUnrest)
        return {};
    const TimeSet rejected(eventsWhere(search.request().scored, [](const Event& event) {
        return event.isUnrest() && event.state == EventState::rejected;
    }));
    return eventsWhere(proposeUnrest(airflow.movements, restlessness, search.limits()),
                       [&](const Event& stretch) { return !rejected.overlaps(stretch.range()); });
}

} // namespace

Result<Findings> detectBreathing(Search& search) {
    ASSIGN_OR_RETURN(const Airflow airflow, readAirflow(search));
    if (airflow.flows.empty() && airflow.belts.empty())
        return Findings::withoutChannel(
            Tr::tr("There is no flow channel, so no apnea or hypopnea is proposed."));
    const DetectionSettings limits = limitsFor(search, airflow);
    ASSIGN_OR_RETURN(auto spo2, readOxygen(search.recording(), search.progress()));
    if (spo2)
        spo2->invalidateArtefacts(search.request().scored);
    const Trend restlessness = restlessnessOf(airflow.movements, search.recording().span());
    FlowDrops drops = findFlowDrops(airflow, spo2, restlessness, limits);
    BreathingEvidence evidence{.apneaDrops = std::move(drops.ofApneas),
                               .hypopneaDrops = std::move(drops.ofHypopneas),
                               .isOfChild = search.request().isByChildRules};
    for (const BreathingSensor& belt : airflow.belts)
        evidence.effort.push_back(overBaseline(belt.height, belt.baseline));
    if (spo2)
        addOxygen(search, *spo2, evidence);
    RETURN_IF_ERROR(addArousals(search, evidence));
    RETURN_IF_ERROR(addObstruction(search, airflow, evidence));

    const int rule =
        desaturationPercentOf(ruleInForce(HypopneaRule(search.request().hypopneaRule), evidence.isOfChild));
    Findings found{.events = proposeBreathingEvents(evidence, rule, limits),
                   .warnings = warningsAbout(airflow, evidence, search.recording()),
                   .hadChannel = bestAmplitudeOf(airflow.apneaSensors()).validTime() > Time()};
    const Events unrest = unrestOf(search, airflow, restlessness);
    const TimeSet restless(unrest);
    for (Event& event : found.events)
        if (restless.overlaps(event.range()))
            event.state = EventState::nearMiss;
    if (found.hadChannel && std::ranges::count(found.events, EventState::proposed, &Event::state) == 0)
        found.warnings += Tr::tr("No drop in breathing meets a rule, so no apnea or hypopnea is proposed.");
    found.events.insert(found.events.end(), unrest.begin(), unrest.end());
    for (const auto* sensors : {&airflow.flows, &airflow.belts})
        for (const BreathingSensor& sensor : *sensors)
            // PAP flow is idle whenever the machine is off, which is no fault.
            if (sensor.role != Role::papFlow || airflow.flows.size() == 1)
                std::ranges::copy(search.invalidStretchesOf(sensor.amplitude),
                                  std::back_inserter(found.events));
    return found;
}

} // namespace nightscore
