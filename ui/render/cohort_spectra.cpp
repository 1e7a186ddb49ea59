#include "core/lab/cohort/robust.h"
#include "core/lab/cohort/subject_statistics.h"
#include "ui/render/chart_polar.h"
#include "ui/render/chart_xy.h"
#include "ui/render/cohort_figures.h"
#include "ui/render/cohort_measure.h"

namespace nightscore {
namespace {

/// How many points most nights' spectra have. A slower lead is left out, so that it neither ends the mean nor
/// puts a step in it.
std::size_t usualPointsOf(const CohortOverview& cohort) {
    std::vector<double> counts;
    for (const NightOverview& night : cohort.nights)
        for (const StageOverview& stage : night.byStage)
            if (!stage.logPower.empty())
                counts.push_back(double(stage.logPower.size()));
    return std::size_t(commonestOf(counts));
}

/// Over subjects.
ChartSeries meanSpectrumOf(const CohortOverview& cohort, const CohortGroup& group, Stage stage, Mark mark) {
    const std::size_t points = usualPointsOf(cohort);
    std::map<QString, std::vector<const std::vector<float>*>> bySubject;
    for (const std::size_t place : group.nights)
        if (const auto& powers = cohort.nights[place].byStage[std::size_t(stage)].logPower;
            powers.size() >= points)
            bySubject[cohort.nights[place].member.subject].push_back(&powers);
    mark.text += QString(" (%1)").arg(bySubject.size());
    ChartSeries curve{.mark = std::move(mark)};
    for (std::size_t point = 0; !bySubject.empty() && point < points; ++point) {
        double mean = 0;
        for (const auto& [subject, nights] : bySubject)
            for (const std::vector<float>* powers : nights)
                mean += (*powers)[point] / double(nights.size() * bySubject.size());
        curve.points << QPointF(StageOverview::hzOf(point), std::pow(10, mean));
    }
    return curve;
}

void addSpectra(FigurePanels& panels, const QString& title, std::vector<ChartSeries> curves) {
    std::erase_if(curves, [](const ChartSeries& curve) { return curve.points.isEmpty(); });
    if (curves.empty())
        return;
    constexpr qsizetype atOneHertz = 1;
    const auto slowPowerOf = [](const ChartSeries& curve) { return curve.points.value(atOneHertz).y(); };
    const auto [least, most] = std::ranges::minmax_element(curves, {}, slowPowerOf);
    const QString finding =
        curves.size() == 1
            ? QString()
            : Tr::tr("At 1 Hz, %1 has %2 times the power of %3.")
                  .arg(most->mark.text, figureText(slowPowerOf(*most) / slowPowerOf(*least), 1),
                       least->mark.text);
    const XyChart chart{.x = ChartAxis::ofHertz(StageOverview::hzOf(0), curves.front().points.back().x()),
                        .y = {.title = "µV²/Hz", .isLogarithmic = true},
                        .series = curves};
    panels.emplace_back(chart.panel(title, finding)).height = 210;
}

FigurePanel exponentPanel(const CohortOverview& cohort, const std::vector<CohortGroup>& groups) {
    const double highHz = cohort.usualFitHighHz();
    std::vector<Strip> strips;
    for (const Stage stage : scoredStages)
        for (const CohortGroup& group : groups) {
            Strip strip{.label = groups.size() == 1 ? nameOf(stage) : nameOf(stage) + " · " + group.title,
                        .ink = stage};
            BySubject values;
            for (const std::size_t place : group.nights) {
                const NightOverview& night = cohort.nights[place];
                const StageOverview& own = night.byStage[std::size_t(stage)];
                if (!own.exponent || night.fitHighHz != highHz)
                    continue;
                strip.points.push_back({.value = *own.exponent,
                                        .night = place,
                                        .epoch = own.typical,
                                        .name = night.member.recording + ", " + night.lead});
                values[night.member.subject].push_back(*own.exponent);
            }
            strips.push_back(withMeanOf(std::move(strip), values));
        }
    std::vector<Strip> known = strips;
    std::erase_if(known, [](const Strip& strip) { return !strip.centre; });
    FigurePanel panel = stripPanel(Tr::tr("β by stage"), std::move(strips));
    panel.isWide = true;
    panel.legend = subjectsLegend();
    if (known.size() > 1) {
        const auto [least, most] = std::ranges::minmax_element(known, {}, &Strip::centre);
        panel.finding =
            Tr::tr("β is lowest in %1 (%2) and highest in %3 (%4).")
                .arg(least->label, figureText(*least->centre, 2), most->label, figureText(*most->centre, 2));
    }
    const auto others = std::ranges::count_if(cohort.nights, [&](const NightOverview& night) {
        return !night.lead.isEmpty() && night.fitHighHz != highHz;
    });
    if (others > 0)
        panel.finding +=
            ' ' + Tr::tr("Nights left out since they were measured over another range: %1.").arg(others);
    return panel;
}

} // namespace

CohortSection spectraSection(const CohortOverview& cohort) {
    CohortSection section{
        .title = Tr::tr("Spectra and β"),
        .note = Tr::tr(
            "Of each night's first lead, without its artefacts, in stages of ten epochs or more. A spectrum "
            "is the geometric mean of as "
            "many subjects as its name says; uncalibrated leads, and those slower than most, are in none.")};
    const std::vector<CohortGroup> groups = groupsOf(cohort);
    section.panels.push_back(exponentPanel(cohort, groups));
    std::vector<ChartSeries> curves;
    for (const CohortGroup& group : groups) {
        for (const Stage stage : scoredStages)
            curves.push_back(meanSpectrumOf(cohort, group, stage, {.text = nameOf(stage), .ink = stage}));
        addSpectra(section.panels, group.title, std::exchange(curves, {}));
    }
    if (groups.size() < 2)
        return section;
    for (const Stage stage : scoredStages) {
        for (const CohortGroup& group : groups)
            curves.push_back(meanSpectrumOf(
                cohort, group, stage, {.text = group.title, .ink = stage, .dashes = int(curves.size())}));
        addSpectra(section.panels, nameOf(stage), std::exchange(curves, {}));
    }
    return section;
}

CohortSection couplingSection(const CohortOverview& cohort) {
    CohortSection section{
        .title = Tr::tr("Coupling"),
        .note = Tr::tr("Each point is a night's first lead in N2 and N3: the mean phase of the slow "
                       "oscillation at its spindles, and from the middle to the rim a strength of 0 to 1.")};
    const Mark coupled{.text = "p < " + figureText(Coupling::significance, 2), .shape = Mark::Shape::dot};
    const Mark byChance{
        .text = Tr::tr("no more than chance"), .shape = Mark::Shape::ring, .ink = &Theme::muted};
    for (const CohortGroup& group : groupsOf(cohort)) {
        PolarChart chart;
        int significant = 0;
        QStringList inverted;
        for (const std::size_t place : group.nights) {
            const NightOverview& night = cohort.nights[place];
            if (!night.coupling)
                continue;
            const Epoch epoch = std::max(night.first, night.byStage[std::size_t(Stage::n2)].typical);
            chart.points.push_back({.degrees = night.coupling->degrees,
                                    .strength = night.coupling->strength,
                                    .mark = night.isCoupled ? coupled : byChance,
                                    .spot = NightSpot{.night = place,
                                                      .epochs = {epoch, epoch + 1},
                                                      .text = night.member.recording + ", " + night.lead}});
            significant += int(night.isCoupled);
            if (night.isCoupled && night.coupling->isAtTrough())
                inverted += QString("%1 (%2)").arg(night.member.recording, night.lead);
        }
        QString finding = Tr::tr("Nights whose spindles are coupled beyond chance: %1 of %2.")
                              .arg(significant)
                              .arg(chart.points.size());
        // The tab of the nights names them all.
        constexpr qsizetype mostNamed = 3;
        if (!inverted.isEmpty())
            finding += ' ' + Tr::tr("Leads that seem inverted: %1.")
                                 .arg(inverted.size() > mostNamed ? QString::number(inverted.size())
                                                                  : inverted.join(", "));
        section.panels.push_back({.title = group.title,
                                  .finding = finding,
                                  .legend = {coupled, byChance},
                                  .height = 220,
                                  .paint = chart.painting()});
    }
    return section;
}

} // namespace nightscore
