#include "ui/render/night_overview.h"

#include "core/night/scoring/pap_setting.h"

namespace nightscore {
namespace {

struct OverviewLane {
    double height;
    std::function<void(const NightPainter&, NightPainter::Lane)> paint;
};

std::vector<OverviewLane> overviewLanesOf(const Report& report) {
    using Lane = NightPainter::Lane;
    const ScoringDocument& scoring = report.input.scoring;
    std::vector<OverviewLane> lanes;
    if (report.type().isStaged())
        lanes.push_back({90, [&](const NightPainter& night, Lane lane) {
                             night.lights(lane, report.inBed);
                             night.hypnogram(lane, scoring.stages);
                         }});
    else
        lanes.push_back({36, [&](const NightPainter& night, Lane lane) {
                             night.monitoring(lane, report.monitoring,
                                              markedWakeIn(scoring.stages, scoring.events));
                         }});
    if (PapCourse::of(scoring.events).treatmentStart)
        lanes.push_back(
            {24, [&](const NightPainter& night, Lane lane) { night.pressures(lane, scoring.events); }});
    for (const EventTypeInfo& info : eventTypes()) {
        const auto wanted = [&info](const Event& event) {
            return event.type == info.type && event.state == EventState::confirmed;
        };
        if ((info.kind == EventKind::counted || info.kind == EventKind::finding) &&
            std::ranges::any_of(scoring.events, wanted))
            lanes.push_back({11, [&, wanted](const NightPainter& night, Lane lane) {
                                 night.title(lane, titleOf(info.type));
                                 night.events(lane, scoring.events, wanted);
                             }});
    }
    if (const auto& spo2 = report.input.trends.spo2)
        lanes.push_back(
            {56, [&oxygen = *spo2](const NightPainter& night, Lane lane) { night.oxygen(lane, oxygen); }});
    if (const auto& rate = report.input.trends.heartRate)
        lanes.push_back(
            {36, [&heart = *rate](const NightPainter& night, Lane lane) { night.heartRate(lane, heart); }});
    if (!report.positions.empty())
        lanes.push_back(
            {52, [&](const NightPainter& night, Lane lane) { night.positions(lane, report.positions); }});
    lanes.push_back(
        {16, [&](const NightPainter& night, Lane lane) { night.clockAxis(lane, scoring.start); }});
    return lanes;
}

constexpr double overviewGap = 4;

} // namespace

double nightOverviewHeight(const Report& report) {
    double height = 0;
    for (const OverviewLane& lane : overviewLanesOf(report))
        height += lane.height + overviewGap;
    return height;
}

void paintNightOverview(QPainter& painter, const QRectF& box, const Report& report) {
    const double margin = 9.5 * painter.fontMetrics().height();
    const Time end =
        std::max({epochLength, onsetOf(report.input.scoring.stages.endEpoch()), report.monitoring.span.end});
    const NightPainter night(painter, Theme::light(), {{{}, end}, box.left() + margin, box.width() - margin},
                             box.left());
    const double stretch = box.height() / nightOverviewHeight(report);
    double top = box.top();
    for (const OverviewLane& lane : overviewLanesOf(report)) {
        lane.paint(night, {top, lane.height * stretch});
        top += (lane.height + overviewGap) * stretch;
    }
}

void paintStages(QPainter& painter, const QRectF& box, const Hypnogram& stages, const StartClock& start,
                 Time length) {
    const double line = painter.fontMetrics().height();
    const double margin = 2.5 * line;
    const TimeRange axis{{}, std::max(length, epochLength)};
    const NightPainter night(painter, Theme::light(), {axis, box.left() + margin, box.width() - margin},
                             box.left());
    const NightPainter::Lane lane{box.top(), box.height() - 1.5 * line};
    night.shade(lane, {{onsetOf(stages.endEpoch()), axis.end}});
    night.hypnogram(lane, stages);
    night.clockAxis({box.bottom() - 1.4 * line, 1.4 * line}, start);
}

} // namespace nightscore
