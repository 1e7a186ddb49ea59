#include "core/night/report/counting_time.h"

#include "core/night/report/indices.h"

namespace nightscore {

CountingTime CountingTime::of(const Report& report) {
    const Monitoring& monitoring = report.monitoring;
    if (report.type().countsOverMonitoring())
        return {.studied = TimeSet({monitoring.span}),
                .counted = TimeSet(monitoring.monitored),
                .hasBasis = monitoring.isKnown};
    const Hypnogram& stages = report.input.scoring.stages;
    const EpochRange inBed = report.inBed.epochs;
    const auto between = timeBetween(report.naps);
    const auto isScored = [](Stage stage) { return stage != Stage::unscored; };
    return {.studied = between.empty() ? TimeSet({inBed.time()}) : TimeSet(between).complement(),
            .counted = timeInStages(stages, inBed, isSleep),
            .hasBasis = !timeInStages(stages, inBed, isScored).ranges().empty()};
}

CountingTime CountingTime::of(StudyType type, const Hypnogram& stages, const Events& events,
                              const NightTrends& trends) {
    Report night{
        .input = {.scoring = {.stages = stages, .events = eventsWhere(events, std::mem_fn(&Event::isMark))},
                  .options = {.studyType = type},
                  .trends = {.gaps = trends.gaps, .roles = trends.roles}}};
    night.inBed = timeInBedOf(stages, night.input.scoring.events);
    if (night.type().countsOverMonitoring())
        night.monitoring = Monitoring::of(night.input);
    return of(night);
}

bool CountingTime::holds(const Event& event) const {
    const bool needsSleep = hasBasis && infoOf(event.type).family != Family::arousals;
    return (needsSleep ? counted : studied).overlaps(event.range());
}

} // namespace nightscore
