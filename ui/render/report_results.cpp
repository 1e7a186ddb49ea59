// What leads a report, for each type of study.

#include "ui/render/night_overview.h"
#include "ui/render/report_outline.h"

namespace nightscore {
namespace {

/// A report that was signed before settings had grades says only whether each is optimal.
bool hasGrades(const FigureTable& settings) {
    return std::ranges::count(settings.rows.front().figures, FigureKey("grade").text(), &Figure::key) > 0;
}

auto leadingColumnsOf(const FigureTable& settings) {
    return std::to_array<FigureKey>({"time_min", "tst_min", "supine_rem_min", "ahi", "rdi", "central_ahi",
                                     "spo2_lowest", "leak",
                                     hasGrades(settings) ? FigureKey("grade") : FigureKey("optimal")});
}

class ResultsWriter {
public:
    ResultsWriter(Outline& outline, const Report& report) : outline_(outline), report_(report) {}

    void addNight() {
        const FigureTable* split = report_.table("split");
        const bool isDiagnostic = report_.leadingPart == LeadingPart::diagnostic;
        if (report_.leadingPart == LeadingPart::wholeNight)
            addHeading(Tr::tr("Results"));
        else
            addHeading(isDiagnostic ? Tr::tr("Diagnostic part, before PAP") : Tr::tr("Results on PAP"));
        if (report_.isByChildRules)
            addRow(withOxygen({graded(Tr::tr("Obstructive AHI"), "obstructive_ahi"),
                               hourly(Tr::tr("Central AHI"), "central_ahi"),
                               hourly(Tr::tr("AHI as scored"), "ahi")}));
        else
            addRow(withOxygen(leadingIndex(graded(Tr::tr("AHI as scored"), "ahi"),
                                           hourly(Tr::tr("AHI, 3% or arousal"), "ahi_3"),
                                           hourly(Tr::tr("AHI, 4%"), "ahi_4"))));
        if (split == nullptr)
            addRow({inMinutes(Tr::tr("Sleep time"), "tst_min"),
                    plain(Tr::tr("Sleep efficiency"), "sleep_efficiency", "%"),
                    inMinutes(Tr::tr("Sleep latency"), "sleep_latency_min"),
                    inMinutes(Tr::tr("R latency"), "rem_latency_min"),
                    hourly(Tr::tr("Arousals"), "arousal_index"), hourly("PLMS", "plms_index")});
        else if (const auto& figures = (isDiagnostic ? split->rows.front() : split->rows.back()).figures;
                 figures.size() > 1)
            addText(outline_, Tr::tr("In %1 min of sleep.").arg(figures[1].text()));
        addCaveats();
        addSettings();
        const TimeRange inBed = report_.inBed.epochs.time();
        addOverview(Tr::tr("In bed from %1 to %2").arg(clockAt(inBed.start), clockAt(inBed.end)));
    }

    void addHomeTest() {
        addHeading(Tr::tr("Results"));
        if (!report_.type().scores(Family::breathing))
            addRow(withOxygen({hourly("ODI 4%", "odi_4")}));
        else if (report_.isByChildRules)
            addRow(withOxygen({graded(Tr::tr("Obstructive REI"), "obstructive_rei"),
                               hourly(Tr::tr("Central REI"), "central_rei"),
                               hourly(Tr::tr("REI as scored"), "rei")}));
        else
            addRow(withOxygen(leadingIndex(graded(Tr::tr("REI as scored"), "rei"),
                                           hourly(Tr::tr("REI, 3%"), "rei_3"),
                                           hourly(Tr::tr("REI, 4%"), "rei_4"))));
        addRow({inMinutes(Tr::tr("Monitoring time"), "monitoring_min"),
                inMinutes(Tr::tr("Analysed time"), "trt_min"),
                inMinutes(Tr::tr("Marked as wake"), "marked_wake_min"),
                inMinutes(Tr::tr("Bad signal"), "bad_signal_min"),
                plain(Tr::tr("Mean SpO2"), "spo2_mean", "%"),
                plain(Tr::tr("Mean pulse"), "heart_rate_mean", Tr::tr("a minute"))});
        addCaveats();
        const TimeRange span = report_.monitoring.span;
        addOverview(Tr::tr("Analysed from %1 to %2").arg(clockAt(span.start), clockAt(span.end)));
    }

    void addNaps() {
        addHeading(Tr::tr("Results"));
        KeyFigures row{inMinutes(Tr::tr("Mean sleep latency"), "mean_sleep_latency_min")};
        const QString ofAll = Tr::tr("of %1").arg(report_.naps.size());
        if (report_.type().naps.seeksRem)
            row.push_back(plain(Tr::tr("Sleep-onset R periods"), "soremps", ofAll));
        row.push_back(plain(Tr::tr("Naps with sleep"), "naps_with_sleep", ofAll));
        addRow(row);
        addCaveats();
        if (const FigureTable* naps = report_.table("naps")) {
            addTable(outline_, *naps);
            addNapHypnograms();
        }
        addNightBefore();
    }

private:
    KeyFigure plain(const QString& title, FigureKey key, const QString& unit) const {
        KeyFigure tile{title, report_.figure(key), unit};
        if (std::exchange(tile.figure.isProposed, false))
            tile.remark += ", " + Tr::tr("proposed");
        return tile;
    }
    KeyFigure hourly(const QString& title, FigureKey key) const {
        return plain(title, key, Tr::tr("an hour"));
    }
    KeyFigure inMinutes(const QString& title, FigureKey key) const {
        return plain(title, key, Tr::tr("minutes"));
    }

    KeyFigure graded(const QString& title, FigureKey key) const {
        const auto severity = severityOf(report_.figure(key), report_);
        return severity ? plain(title, key, titleOf(*severity)) : hourly(title, key);
    }

    /// Under the name of the rule that all its hypopneas are seen to meet, if there is one. The other rules
    /// stand beside it.
    KeyFigures leadingIndex(KeyFigure scored, const KeyFigure& byThree, const KeyFigure& byFour) const {
        KeyFigures row{std::move(scored)};
        for (const auto& [rule, index] :
             {std::pair(HypopneaRule::threePercentOrArousal, byThree), {HypopneaRule::fourPercent, byFour}})
            if (rule == report_.hypopneaRule && index.figure.value)
                row.front().title = index.title;
            else
                row.push_back(index);
        return row;
    }

    /// `indices` lead with their first.
    KeyFigures withOxygen(KeyFigures indices) const {
        indices.front().weight = KeyFigure::Weight::leading;
        for (KeyFigure& other : std::span(indices).subspan(1))
            other.weight = KeyFigure::Weight::minor;
        indices.insert(indices.end(), {hourly("ODI 3%", "odi_3"),
                                       plain(Tr::tr("Hypoxic burden"), "hypoxic_burden", "%·min/h"),
                                       plain(Tr::tr("Lowest SpO2"), "spo2_lowest", "%"),
                                       inMinutes("SpO2 ≤ 88%", "spo2_88_or_less_min")});
        // A report that was signed in 0.2 has no burden.
        std::erase_if(indices, [](const KeyFigure& one) {
            return one.figure.key == FigureKey("hypoxic_burden") && one.figure.title.isEmpty();
        });
        return indices;
    }

    QString clockAt(Time time) const { return report_.input.scoring.start.textAt(time); }
    void addHeading(const QString& title) { addText(outline_, title, Passage::Style::heading); }

    void addRow(const KeyFigures& row) {
        if (std::ranges::any_of(row, [](const KeyFigure& one) { return one.figure.value.has_value(); }))
            outline_.emplace_back(row);
        else
            addText(outline_, row.front().title + ": " + row.front().figure.text(), Passage::Style::muted);
    }

    void addCaveats() {
        for (const Remark& remark : report_.remarks)
            if (remark.qualifiesResults)
                addText(outline_, remark.text, Passage::Style::muted);
    }

    void addSettings() {
        const FigureTable* settings = report_.table("pressures");
        if (settings == nullptr)
            return;
        FigureTable leading{.key = settings->key, .title = settings->title};
        for (const FigureGroup& row : settings->rows) {
            FigureGroup& shown = leading.rows.emplace_back(FigureGroup{.key = row.key, .title = row.title});
            for (const FigureKey key : leadingColumnsOf(*settings)) {
                const auto found = std::ranges::find(row.figures, key.text(), &Figure::key);
                shown.figures.push_back(found != row.figures.end() ? *found : Figure());
            }
            if (shown.figures.back().value == (hasGrades(*settings) ? double(Grade::optimal) : 1))
                shown.title += "  ✓";
        }
        addTable(outline_, leading);
        addText(
            outline_,
            !hasGrades(*settings)
                ? Tr::tr("The rule: an RDI under 5, in 15 minutes of sleep that include supine R.")
                : Tr::tr("Optimal: an RDI under 5 and SpO2 over 90%, in 15 minutes of sleep with 5 of supine "
                         "R. Good: an RDI of at most 10, with that R. Adequate: only the R is lacking, or a "
                         "severe RDI fell by 75%."),
            Passage::Style::muted);
    }

    void addOverview(const QString& times) {
        const Report& report = report_;
        const bool isThreePercentAlone =
            !report.type().isStaged() && report.hypopneaRule == HypopneaRule::threePercentOrArousal;
        addHeading(Tr::tr("The night"));
        const QString rule =
            Tr::tr("Hypopnea rule: %1").arg(isThreePercentAlone ? "3%" : titleOf(report.hypopneaRule));
        addText(outline_, report.type().scores(Family::breathing) ? times + "  ·  " + rule : times);
        outline_.emplace_back(
            Drawing{nightOverviewHeight(report) + 6, [&report](QPainter& painter, const QRectF& box) {
                        painter.setFont(pictureFont(9));
                        paintNightOverview(painter, box.adjusted(0, 6, 0, 0), report);
                    }});
    }

    /// Three in a row, all on one scale.
    void addNapHypnograms() {
        constexpr std::size_t inRow = 3;
        constexpr double height = 92;
        constexpr double titleHeight = 22;
        const std::vector<Nap>& naps = report_.naps;
        Time length{};
        for (const Nap& nap : naps)
            length = std::max(length, onsetOf(nap.stages.endEpoch()));
        for (std::size_t first = 0; first < naps.size(); first += inRow)
            outline_.emplace_back(Drawing{
                height, [&naps, first, length](QPainter& painter, const QRectF& box) {
                    QRectF cell(box.left(), box.top(), box.width() / inRow - 6, box.height());
                    for (std::size_t index = first; index < std::min(naps.size(), first + inRow); ++index) {
                        painter.setFont(scaledFont(pictureFont(10), 1, true));
                        drawLabel(painter, {cell.topLeft(), QSizeF(cell.width(), titleHeight)},
                                  Tr::tr("Nap %1").arg(index + 1), Theme::light().ink,
                                  Qt::AlignLeft | Qt::AlignBottom);
                        painter.setFont(pictureFont(9));
                        paintStages(painter, cell.adjusted(0, titleHeight, 0, 0), naps[index].stages,
                                    naps[index].start, length);
                        cell.translate(box.width() / inRow, 0);
                    }
                }});
    }

    void addNightBefore() {
        const std::optional<NightBefore>& night = report_.input.related.nightBefore;
        if (!night)
            return;
        FigureGroup row = night->figures;
        row.title = night->isDraft ? Tr::tr("not signed") : Tr::tr("signed");
        addTable(outline_, {.key = row.key, .title = night->figures.title, .rows = {row}});
        outline_.emplace_back(Drawing{76, [&before = *night](QPainter& painter, const QRectF& box) {
                                          painter.setFont(pictureFont(9));
                                          paintStages(painter, box.adjusted(0, 6, 0, 0), before.stages,
                                                      before.start, onsetOf(before.stages.endEpoch()));
                                      }});
    }

    Outline& outline_;
    const Report& report_;
};

} // namespace

void addResults(Outline& outline, const Report& report) {
    ResultsWriter writer(outline, report);
    switch (report.type().basis) {
    case Basis::sleep: writer.addNight(); break;
    case Basis::monitoring: writer.addHomeTest(); break;
    case Basis::naps: writer.addNaps(); break;
    }
}

FigureTable restOfSettings(const FigureTable& settings) {
    FigureTable rest = settings;
    const auto leading = leadingColumnsOf(settings);
    for (FigureGroup& row : rest.rows)
        std::erase_if(row.figures, [&](const Figure& figure) {
            // The grade says whether a setting is optimal.
            return figure.key == FigureKey("optimal") ||
                   std::ranges::find(leading, figure.key, &FigureKey::text) != leading.end();
        });
    return rest;
}

} // namespace nightscore
