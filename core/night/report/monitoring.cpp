#include "core/night/report/monitoring.h"

#include "core/night/report/indices.h"
#include "core/night/report/report.h"

namespace nightscore {

bool spoilsMonitoring(const Event& event) {
    if (event.type != EventType::artefact)
        return false;
    const RoleGuess guess = guessRole(event.channel, {}, {});
    const bool tellsNothing = guess.role == Role::other && (!guess.isKnown || guess.isUncertain);
    return isAirflow(guess.role) || guess.role == Role::effort || guess.role == Role::spo2 || tellsNothing;
}

Monitoring Monitoring::of(const ReportInput& input) {
    const Hypnogram& stages = input.scoring.stages;
    const Events& events = input.scoring.events;
    const MarkedSpan analysis = spanMarkedBy(events, EventType::analysisStart, EventType::analysisStop);
    const MarkedSpan lights = spanMarkedBy(events, EventType::lightsOff, EventType::lightsOn);
    const std::optional<Time> start = analysis.start ? analysis.start : lights.start;
    const std::optional<Time> stop = analysis.stop ? analysis.stop : lights.stop;
    const bool knowsLength =
        input.trends.roles || input.source != ReportSource::files || sleepPeriodOf(stages);
    Monitoring time{
        .isKnown = knowsLength || stop, .isStartMarked = start.has_value(), .isStopMarked = stop.has_value()};
    if (!time.isKnown)
        return time;

    const Time recordedEnd = knowsLength ? onsetOf(stages.endEpoch()) : maxSpan;
    time.span.end = std::min(stop.value_or(recordedEnd), recordedEnd);
    time.span.start = std::clamp(start.value_or(Time()), Time(), time.span.end);
    const TimeSet analysed = overlapOf(TimeSet({time.span}), TimeSet(analysis.breaks).complement());
    std::vector<TimeRange> bad = input.trends.gaps;
    for (const Event& event : events)
        if (event.isConfirmed() && event.duration > Time() && spoilsMonitoring(event))
            bad.push_back(event.range());
    // Where SpO2 is all that is measured, nothing is monitored without it.
    if (input.trends.spo2 && !infoOf(input.options.studyType).scores(Family::breathing))
        std::ranges::copy(input.trends.spo2->runsWhere([](float value) { return std::isnan(value); }),
                          std::back_inserter(bad));
    const TimeSet notWake = overlapOf(analysed, markedWakeIn(stages, events).complement());
    const TimeSet monitored = overlapOf(notWake, TimeSet(bad).complement());
    time.analysed = lengthOf(analysed);
    time.wake = time.analysed - lengthOf(notWake);
    time.badSignal = lengthOf(notWake) - lengthOf(monitored);
    time.monitored = monitored.ranges();
    return time;
}

TimeSet markedWakeIn(const Hypnogram& marks, const Events& events) {
    std::vector<TimeRange> wake = timeInStages(marks, {{}, marks.endEpoch()}, [](Stage stage) {
                                      return stage == Stage::wake;
                                  }).ranges();
    for (const Event& event : events)
        if (event.isConfirmed() && event.details.subtype == Subtype::wake && event.duration > Time() &&
            spoilsMonitoring(event))
            wake.push_back(event.range());
    return TimeSet(std::move(wake));
}

} // namespace nightscore
