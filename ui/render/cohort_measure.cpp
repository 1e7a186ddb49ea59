#include "ui/render/cohort_measure.h"

#include "ui/render/chart_xy.h"
#include "ui/render/cohort_figures.h"

#include <QLocale>

namespace nightscore {
namespace {

QString estimateText(const Estimate& estimate) {
    const double size = std::fmax(std::abs(estimate.value), estimate.upper - estimate.value);
    const auto text = [decimals = size > 0 ? std::clamp(2 - int(std::floor(std::log10(size))), 0, 8)
                                           : 0](double value) { return figureText(value, decimals); };
    if (!estimate.hasInterval())
        return Tr::tr("%1 (too few subjects, or no spread, for an interval)").arg(text(estimate.value));
    return Tr::tr("%1 (95% interval %2 to %3, %4)")
        .arg(text(estimate.value), text(estimate.lower), text(estimate.upper), chanceText(estimate.p));
}

QStringList omissionsOf(const MeasuredNights& nights) {
    QStringList sentences;
    if (nights.withFewEpochs > 0)
        sentences += Tr::tr("Nights left out for under ten epochs: %1.").arg(nights.withFewEpochs);
    if (nights.withOtherRange > 0)
        sentences += Tr::tr("Nights left out since they were measured over another range: %1.")
                         .arg(nights.withOtherRange);
    if (nights.withoutValue > 0)
        sentences += Tr::tr("Nights without a value: %1.").arg(nights.withoutValue);
    return sentences;
}

Epoch epochOf(const NightOverview& night, const MeasureChoice& choice) {
    for (const Stage stage : scoredStages)
        if (nameOf(stage) == choice.stage)
            return std::max(night.first, night.byStage[std::size_t(stage)].typical);
    return night.first;
}

FigurePanel levelsPanel(const MeasuredNights& nights, const MeasureChoice& choice,
                        const CohortOverview& cohort) {
    const QStringList levels = nights.levels();
    if (levels.size() > 3 * CohortGroup::most)
        return {.finding = Tr::tr("That column has %1 different words, which are too many to compare.")
                               .arg(levels.size())};
    std::vector<Strip> strips;
    QStringList sentences;
    const auto titleOf = [&](const QString& level) { return CohortGroup::titleOf(level, levels.size()); };
    for (const QString& level : levels) {
        const BySubject values = nights.valuesAt(level);
        Strip strip{.label = QString("%1 (%2)").arg(titleOf(level), QString::number(values.size()))};
        for (const MeasuredNights::Point& point : nights.points)
            if (point.level == level)
                strip.points.push_back({.value = point.value,
                                        .night = point.night,
                                        .epoch = epochOf(cohort.nights[point.night], choice),
                                        .name = cohort.nights[point.night].member.recording});
        strips.push_back(withMeanOf(std::move(strip), values));
        if (level == levels.front() || levels.size() > CohortGroup::most)
            continue;
        const GroupDifference difference = GroupDifference::of(nights.valuesAt(levels.front()), values);
        sentences += Tr::tr("%1 minus %2: %3.")
                         .arg(titleOf(level), titleOf(levels.front()), estimateText(difference.estimate));
        if (difference.pairs > 0)
            sentences += Tr::tr("It is paired over the subjects that are in both: %1.").arg(difference.pairs);
    }
    if (levels.size() > 2 && !sentences.isEmpty())
        sentences += Tr::tr("No p is corrected for the number of comparisons.");
    if (levels.size() == 1)
        sentences += Tr::tr("The mean over subjects is %1.")
                         .arg(QLocale().toString(strips.front().centre.value_or(NAN), 'g', 4));
    FigurePanel panel = stripPanel({}, std::move(strips));
    panel.height *= 1.3;
    panel.finding = sentences.join(' ');
    panel.legend = subjectsLegend();
    return panel;
}

FigurePanel covariatePanel(const MeasuredNights& nights, const MeasureChoice& choice,
                           const CohortOverview& cohort, const QString& measure) {
    constexpr int steps = 24;
    XyChart chart{.x = {.title = choice.against}, .y = {.title = measure}};
    ChartSeries points{.mark = {.text = Tr::tr("a night"), .shape = Mark::Shape::dot, .ink = &Theme::muted}};
    for (const MeasuredNights::Point& point : nights.points) {
        const NightOverview& night = cohort.nights[point.night];
        const Epoch epoch = epochOf(night, choice);
        points.points << QPointF(point.x, point.value);
        chart.spots.push_back({.box = {point.x, point.value, 0, 0},
                               .night = point.night,
                               .epochs = {epoch, epoch + 1},
                               .text = night.member.recording});
    }
    QString finding = Tr::tr("A line needs three subjects.");
    if (const auto line = nights.line()) {
        ChartSeries fitted{.mark = {.text = Tr::tr("line through the subjects")}};
        ChartSeries band{
            .mark = {.text = Tr::tr("95% interval"), .shape = Mark::Shape::pale, .ink = &Theme::muted},
            .isArea = true};
        const QRectF extent = points.points.boundingRect();
        for (int step = 0; step <= steps; ++step) {
            const double x = extent.left() + extent.width() * step / steps;
            fitted.points << QPointF(x, line->at(x).value);
            band.points.append({x, line->at(x).upper});
            band.points.prepend({x, line->at(x).lower});
        }
        chart.series = {band, fitted};
        finding = Tr::tr("For each unit of %1 it changes by %2; r = %3 over %4 subjects.")
                      .arg(choice.against, estimateText(line->slope), figureText(line->correlation, 2),
                           QString::number(line->subjects));
    }
    chart.series.push_back(points);
    FigurePanel panel = chart.panel({}, finding);
    panel.height = 230;
    return panel;
}

} // namespace

Strip withMeanOf(Strip strip, const BySubject& values) {
    if (values.empty())
        return strip;
    const Estimate mean = meanOverSubjects(values);
    strip.centre = mean.value;
    if (mean.hasInterval()) {
        strip.lower = mean.lower;
        strip.upper = mean.upper;
    }
    return strip;
}

Legend subjectsLegend() {
    return {{.text = Tr::tr("a night"), .shape = Mark::Shape::dot, .ink = &Theme::muted},
            {.text = Tr::tr("mean over subjects, with its 95% interval"),
             .shape = Mark::Shape::pale,
             .ink = &Theme::muted}};
}

FigurePanel measurePanel(const MeasureTable& table, const MeasureChoice& choice,
                         const CohortOverview& cohort) {
    const MeasuredNights nights = MeasuredNights::of(table, choice, cohort);
    const auto column = std::ranges::find(table.spec.columns, choice.column, &Column::name);
    const QString unit = column != table.spec.columns.end() ? column->unit : QString();
    const QString measure = unit.isEmpty() ? choice.column : QString("%1 (%2)").arg(choice.column, unit);
    FigurePanel panel = nights.isContinuous() ? covariatePanel(nights, choice, cohort, measure)
                                              : levelsPanel(nights, choice, cohort);
    QStringList title{measure, choice.stage, choice.channel};
    title.removeAll({});
    panel.title = title.join(", ");
    panel.finding = (QStringList(panel.finding) + omissionsOf(nights)).join(' ').trimmed();
    return panel;
}

} // namespace nightscore
