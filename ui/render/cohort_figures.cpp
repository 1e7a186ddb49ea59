#include "ui/render/cohort_figures.h"

#include "core/base/common/files.h"
#include "core/base/common/statistics.h"
#include "core/lab/cohort/results.h"
#include "ui/render/picture.h"
#include "ui/render/report_painter.h"

#include <QLocale>

namespace nightscore {
namespace {

/// The hypnograms share it, from the start of time in bed.
TimeScale stackScaleIn(const QRectF& box, Time longest) {
    const double names = std::min(220.0, box.width() / 4);
    return {.range = {{}, longest}, .left = box.left() + names, .width = box.width() - names - 12};
}

FigurePanel hoursPanel(const QString& title, Time longest) {
    const auto paint = [title, longest](QPainter& painter, const QRectF& box, const Theme& theme,
                                        NightSpots&) {
        using namespace std::chrono_literals;
        const TimeScale scale = stackScaleIn(box, longest);
        const Time step = longest <= 2h ? 15min : (longest / 12h + 1) * 60min;
        const std::int64_t every = 1 + std::int64_t(40 / (scale.xOf(step) - scale.left));
        for (Time time = every * step; time <= longest; time += every * step) {
            drawLabel(painter, {scale.xOf(time) - 64, box.top(), 60, box.height()},
                      QLocale().toString(toSeconds(time) / 3600) + " h", theme.muted,
                      Qt::AlignRight | Qt::AlignBottom);
            painter.fillRect(QRectF(scale.xOf(time), box.bottom() - 12, 1, 12), theme.muted);
        }
        painter.setFont(scaledFont(painter.font(), 1, true));
        drawLabel(painter, {box.topLeft(), QPointF(scale.left, box.bottom())}, title, theme.ink,
                  Qt::AlignLeft | Qt::AlignBottom);
    };
    return {.height = 28, .isWide = true, .paint = paint};
}

FigurePanel hypnogramPanel(const NightOverview& night, std::size_t place, Time longest) {
    const auto paint = [&night, place, longest](QPainter& painter, const QRectF& box, const Theme& theme,
                                                NightSpots& spots) {
        constexpr PerStage<int> levels{{0, 2, 3, 4, 1}};
        const TimeScale scale = stackScaleIn(box, longest);
        const bool isModel = night.stagesFrom == "model";
        const QString name =
            isModel ? Tr::tr("%1 (model)").arg(night.member.recording) : night.member.recording;
        const double room = scale.left - box.left() - 6;
        drawLabel(painter, {box.topLeft(), QSizeF(room, box.height())},
                  painter.fontMetrics().elidedText(name, Qt::ElideLeft, int(room) - 2), theme.ink);
        const QRectF lane =
            scale.rectOf({{}, onsetOf(night.stages.endEpoch())}, box.top() + 2, box.height() - 4);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(lane, theme.shade);
        const double step = lane.height() / 6;
        for (const Bout& bout : boutsOf(night.stages))
            if (bout.stage != Stage::unscored)
                painter.fillRect(
                    scale.rectOf(bout.epochs.time(), lane.top() + step * levels[bout.stage], 2 * step, 0.5),
                    withAlpha(colourOf(bout.stage), isModel ? 0.55 : 1));
        spots.push_back({.box = lane,
                         .night = place,
                         .epochs = {night.first, night.first + std::ssize(night.stages)},
                         .text = name});
    };
    return {.height = 28, .isWide = true, .paint = paint};
}

CohortSection hypnogramSection(const CohortOverview& cohort) {
    CohortSection section{.title = Tr::tr("Hypnograms"),
                          .note = Tr::tr("From the start of time in bed. From top to bottom: W, R, N1, N2 "
                                         "and N3. A model's stages are pale.")};
    Time longest = epochLength;
    for (const NightOverview& night : cohort.nights)
        longest = std::max(longest, onsetOf(night.stages.endEpoch()));
    section.panels.push_back({.legend = stageLegend(), .height = 0, .isWide = true});
    for (const CohortGroup& group : groupsOf(cohort)) {
        section.panels.push_back(hoursPanel(group.title, longest));
        for (const std::size_t night : group.nights)
            section.panels.push_back(hypnogramPanel(cohort.nights[night], night, longest));
    }
    return section;
}

Strip withMedian(Strip strip) {
    std::vector<double> values;
    std::ranges::transform(strip.points, std::back_inserter(values), &StripPoint::value);
    strip.centre = medianOf(values);
    return strip;
}

FigurePanel biasPanel(const CohortOverview& cohort, const std::vector<HeadAudit>& heads,
                      std::size_t measure) {
    std::vector<Strip> strips;
    for (const HeadAudit& head : heads) {
        const Bias& bias = head.biases[measure];
        Strip& strip = strips.emplace_back(Strip{.label = QString("%1 (%2)").arg(head.head).arg(bias.nights),

                                                 .centre = bias.mean,
                                                 .lower = bias.lower,
                                                 .upper = bias.upper});
        for (std::size_t night = 0; night < cohort.nights.size(); ++night)
            for (const NightAudit& audit : cohort.nights[night].audits)
                if (const auto difference = audit.difference(measure); difference && audit.head == head.head)
                    strip.points.push_back({.value = *difference,
                                            .night = night,
                                            .epoch = audit.places[measure],
                                            .name = cohort.nights[night].member.recording});
    }
    FigurePanel panel = stripPanel(Tr::tr(auditMeasures[measure].title), std::move(strips), true);
    panel.legend = {{.text = Tr::tr("a night"), .shape = Mark::Shape::dot, .ink = &Theme::muted},
                    {.text = Tr::tr("bias, with its 95% limits of agreement"),
                     .shape = Mark::Shape::pale,
                     .ink = &Theme::muted}};
    const auto sizeOf = [measure](const HeadAudit& head) {
        return std::abs(head.biases[measure].mean.value_or(0));
    };
    const auto [least, most] = std::ranges::minmax_element(heads, {}, sizeOf);
    if (least->biases[measure].mean && most->biases[measure].mean)
        panel.finding = Tr::tr("The bias is smallest for %1 (%2) and largest for %3 (%4).")
                            .arg(least->head, figureText(*least->biases[measure].mean, 1), most->head,
                                 figureText(*most->biases[measure].mean, 1));
    return panel;
}

CohortSection auditSection(const CohortOverview& cohort) {
    const std::vector<HeadAudit> heads = cohort.audit();
    if (heads.empty())
        return {.title = Tr::tr("Smoothing audit"),
                .note = Tr::tr(
                    "There is none. It must be asked for, and needs nights that a person has scored.")};
    CohortSection section{
        .title = Tr::tr("Smoothing audit"),
        .note = Tr::tr(
            "Each head less the scorer, with the bias and its 95% limits of agreement. Epochs are fixed, "
            "broken and smoothed away against each epoch staged alone.")};
    section.note += ' ' + Tr::tr("In brackets: the nights that count.");
    if (const auto seen = std::ranges::count(cohort.nights, true, &NightOverview::isSeenInTraining); seen > 0)
        section.note +=
            ' ' +
            Tr::tr("Nights of subjects that the models learned from, which flatter them: %1.").arg(seen);
    std::vector<QStringList> rows{{Tr::tr("Head"), Tr::tr("Agreement (%)"), Tr::tr("Epochs fixed"),
                                   Tr::tr("Epochs broken"), Tr::tr("Brief awakenings lost"),
                                   Tr::tr("Of those, smoothed away")}};
    const QLocale locale;
    for (const auto& [head, counts, biases] : heads)
        rows.push_back(
            {head,
             counts.epochs > 0
                 ? locale.toString(100.0 * double(counts.agreeing) / double(counts.epochs), 'f', 1)
                 : "–",
             locale.toString(qint64{counts.fixed}), locale.toString(qint64{counts.broken}),
             locale.toString(counts.awakeningsLost) + " / " + locale.toString(counts.briefAwakenings),
             locale.toString(counts.awakeningsSmoothedAway)});
    section.panels.push_back(tablePanel(Tr::tr("Counts"), rows));
    for (std::size_t measure = 0; measure < auditMeasures.size(); ++measure)
        section.panels.push_back(biasPanel(cohort, heads, measure));
    return section;
}

FigurePanel nightLinePanel(const NightOverview& night, std::size_t place, const QString& text) {
    const auto paint = [&night, place, text](QPainter& painter, const QRectF& box, const Theme& theme,
                                             NightSpots& spots) {
        drawLabel(painter, box, night.member.recording + ": " + text, theme.warning);
        spots.push_back({.box = box,
                         .night = place,
                         .epochs = {night.first, night.first + 1},
                         .text = night.member.recording});
    };
    return {.height = 18, .isWide = true, .paint = paint};
}

CohortSection outlierSection(const CohortOverview& cohort) {
    CohortSection section{.title = Tr::tr("Outlying nights"),
                          .note = Tr::tr("A ring marks a night that lies over 3.5 robust deviations from the "
                                         "whole cohort's median. That needs five nights.")};
    const std::vector<Outlier> outliers = cohort.outliers();
    const double usualHighHz = cohort.usualFitHighHz();
    const std::vector<CohortGroup> groups = groupsOf(cohort);
    for (const NightMeasure& measure : nightMeasures) {
        std::set<std::size_t> outlying;
        for (const Outlier& outlier : outliers)
            if (std::string_view(outlier.measure.key) == measure.key)
                outlying.insert(outlier.night);
        std::vector<Strip> strips;
        for (const CohortGroup& group : groups) {
            Strip strip{.label = group.title};
            for (const std::size_t place : group.nights)
                if (const auto value = cohort.measureOf(place, measure, usualHighHz))
                    strip.points.push_back({.value = *value,
                                            .night = place,
                                            .epoch = cohort.nights[place].placeOf(measure),
                                            .name = cohort.nights[place].member.recording,
                                            .isOutlying = outlying.contains(place)});
            strips.push_back(withMedian(std::move(strip)));
        }
        section.panels.emplace_back(stripPanel(Tr::tr(measure.title), std::move(strips))).finding =
            Tr::tr("Outlying nights: %1. The bars are medians.").arg(outlying.size());
    }
    for (const Outlier& outlier : outliers)
        section.panels.push_back(
            nightLinePanel(cohort.nights[outlier.night], outlier.night,
                           Tr::tr(outlier.measure.title) + "  " + QLocale().toString(outlier.value, 'f', 1)));
    return section;
}

} // namespace

std::vector<CohortGroup> groupsOf(const CohortOverview& cohort) {
    const QStringList names = cohort.groups();
    std::vector<CohortGroup> groups;
    for (const QString& name : names.mid(0, CohortGroup::most))
        groups.push_back({.title = CohortGroup::titleOf(name, names.size())});
    if (names.size() > CohortGroup::most)
        groups.back().title = Tr::tr("all other groups");
    for (std::size_t night = 0; night < cohort.nights.size(); ++night)
        if (!cohort.nights[night].stages.empty())
            groups[std::min(names.indexOf(cohort.nights[night].member.group), CohortGroup::most - 1)]
                .nights.push_back(night);
    return groups;
}

QString CohortGroup::titleOf(const QString& name, qsizetype groups) {
    if (!name.isEmpty())
        return name;
    return groups == 1 ? Tr::tr("all nights") : Tr::tr("no group");
}

std::vector<CohortSection> sectionsOf(const CohortOverview& cohort) {
    return {hypnogramSection(cohort), spectraSection(cohort), couplingSection(cohort), auditSection(cohort),
            outlierSection(cohort)};
}

QString summaryOf(const CohortOverview& cohort) {
    const auto from = [&](const char* source) {
        return std::ranges::count(cohort.nights, source, &NightOverview::stagesFrom);
    };
    return Tr::tr("Nights with a scoring: %1. Staged by the model: %2. With an error: %3.")
        .arg(from("scoring"))
        .arg(from("model"))
        .arg(std::ranges::count_if(cohort.nights,
                                   [](const NightOverview& night) { return !night.error.isEmpty(); }));
}

Result<QByteArray> cohortPdfOf(const CohortOverview& cohort, Paper paper) {
    constexpr double narrowestText = 690;
    const QString title = Tr::tr("Cohort");
    Outline outline;
    addText(outline, title, Passage::Style::title);
    addText(outline, summaryOf(cohort));
    for (const NightOverview& night : cohort.nights)
        addText(outline, night.error, Passage::Style::warning);
    for (const CohortSection& section : sectionsOf(cohort)) {
        // A section of many plots would leave some behind on a page with no heading.
        if (std::ranges::count(section.panels, false, &FigurePanel::isWide) > 1)
            outline.emplace_back(PageBreak());
        addText(outline, section.title, Passage::Style::heading);
        addText(outline, section.note, Passage::Style::muted);
        for (const PanelRow& row : PanelRow::of(section.panels, 2))
            outline.emplace_back(Drawing{row.heightAt(narrowestText, pictureFont(10)),
                                         [row](QPainter& painter, const QRectF& box) {
                                             NightSpots unused;
                                             painter.setFont(pictureFont(10));
                                             row.paint(painter, box, Theme::light(), unused);
                                         }});
    }
    return ReportPages(outline, paper, title).pdf(title);
}

Result<> saveCohortPdfIn(const QString& folder) {
    ASSIGN_OR_RETURN(const CohortOverview cohort, CohortOverview::read(folder));
    ASSIGN_OR_RETURN(const QByteArray pdf, cohortPdfOf(cohort));
    return writeAtomically(QDir(folder).filePath(cohortPdfName), pdf);
}

} // namespace nightscore
