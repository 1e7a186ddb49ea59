#include "ui/render/report_outline.h"

#include "core/lab/commands/samples.h"
#include "ui/render/night_overview.h"

#include <QPainterPath>

namespace nightscore {
namespace {

using Style = Passage::Style;

const QString dot = "  ·  ";

void addSection(Outline& outline, const QString& heading, const QString& text) {
    if (text.trimmed().isEmpty())
        return;
    addText(outline, heading, Style::heading);
    addText(outline, text);
}

/// Empty for a first report.
QString replacementLine(const ReportInput& input) {
    if (input.amendsReportOf.isValid())
        return Tr::tr("Amended, in place of the final report of %1. Reason: %2")
            .arg(input.amendsReportOf.toString("yyyy-MM-dd HH:mm t"),
                 input.amendmentReason.isEmpty() ? Tr::tr("not given yet") : input.amendmentReason);
    if (!input.amendmentReason.isEmpty())
        return Tr::tr("Amended, in place of an earlier report. Reason: %1").arg(input.amendmentReason);
    return input.correctionReason.isEmpty()
               ? QString()
               : Tr::tr("In place of a preliminary report. Reason: %1").arg(input.correctionReason);
}

void addPatient(Outline& outline, const Report& report) {
    const ScoringDocument& scoring = report.input.scoring;
    const StudyDetails& details = report.input.details;
    addText(outline, Tr::tr(report.type().reportTitle), Style::title);
    addText(outline, replacementLine(report.input), Style::warning);
    addText(outline, patientLine(scoring.patient, scoring.start), Style::patient);
    QStringList facts;
    const auto addNumber = [&](const QString& text, std::optional<double> value, int decimals = 0) {
        if (value)
            facts += text.arg(QLocale().toString(*value, 'f', decimals));
    };
    if (scoring.patient.birthDate.isValid())
        facts += Tr::tr("Born %1").arg(scoring.patient.birthDate.toString(Qt::ISODate));
    addNumber(Tr::tr("Age %1"), ageOn(scoring.start.date, scoring.patient.birthDate));
    if (!scoring.patient.sex.isEmpty())
        facts += Tr::tr("Sex %1").arg(scoring.patient.sex);
    addNumber("%1 cm", details.heightCm);
    addNumber("%1 kg", details.weightKg, 1);
    addNumber("BMI %1", details.bmi(), 1);
    addNumber("Epworth %1", details.epworth);
    addText(outline, facts.join(dot));
    if (!details.referrer.isEmpty())
        addText(outline, Tr::tr("Referred by: %1").arg(details.referrer));
    if (!details.indication.isEmpty())
        addText(outline, Tr::tr("Indication: %1").arg(details.indication));
}

QString signatureLine(const Report& report, SignerRole role) {
    const auto signOff = std::ranges::find(report.signOffs, role, &SignOff::role);
    if (signOff == report.signOffs.end())
        return Tr::tr("not signed");
    QStringList parts{signOff->name, signOff->madeAt.toString("yyyy-MM-dd HH:mm t")};
    if (!signOff->account.isEmpty())
        parts += Tr::tr("account %1").arg(signOff->account);
    parts.removeAll({});
    return parts.isEmpty() ? Tr::tr("signed") : parts.join(dot);
}

void addVerdict(Outline& outline, const Report& report) {
    addSection(outline, Tr::tr("Interpretation"), report.interpretation);
    addText(outline, Tr::tr("Signatures"), Style::heading);
    addText(outline, Tr::tr("Scorer: %1").arg(signatureLine(report, SignerRole::scorer)), Style::strong);
    addText(outline, Tr::tr("Physician: %1").arg(signatureLine(report, SignerRole::physician)),
            Style::strong);
    const std::vector<SignOff>& signers = report.signOffs;
    if (signers.size() == 2 && !signers[0].name.isEmpty() && isSameName(signers[0].name, signers[1].name))
        addText(outline, Tr::tr("One person has signed as both scorer and physician."));
    if (report.input.physiciansChanges > 0)
        addText(outline, Tr::tr("Changes that %1 made after the scorer had signed: %2.")
                             .arg(report.input.reviewer, QString::number(report.input.physiciansChanges)));
    if (report.input.source == ReportSource::signedInFirstRelease)
        addText(outline, Tr::tr("Signed in Nightscore 0.1, and worked out again from the stored scoring."),
                Style::warning);
    if (report.input.synthetic)
        addText(outline, Tr::tr("SYNTHETIC NIGHT, not a person"), Style::warning);
    const std::vector<Remark> concerns = report.concerns();
    if (!concerns.empty())
        addText(outline, report.isDraft() ? Tr::tr("Open points:") : Tr::tr("Signed over these open points:"),
                Style::warning);
    for (const Remark& concern : concerns)
        addText(outline, "– " + concern.text);
}

void addGroups(Outline& outline, const Report& report) {
    SideBySide pair;
    QStringList empty;
    for (const FigureGroup& group : report.groups) {
        if (!group.hasValues()) {
            empty += group.title + ": " + group.figures.front().text();
            continue;
        }
        pair.push_back(group);
        if (pair.size() == 2)
            outline.emplace_back(std::exchange(pair, {}));
    }
    if (!pair.empty())
        outline.emplace_back(pair);
    addSection(outline, Tr::tr("Without figures"), empty.join('\n'));
}

void addWords(Outline& outline, const Report& report) {
    const ReportInput& input = report.input;
    addSection(outline, Tr::tr("Medical history"), input.details.history);
    addSection(outline, Tr::tr("Medicines"), input.details.medicines);
    addSection(outline, Tr::tr("EEG findings"), input.options.eegFindings);
    addSection(outline, Tr::tr("ECG findings"), input.options.ecgFindings);
    addSection(outline, Tr::tr("Behaviour"), input.options.behaviour);
    addSection(outline, Tr::tr("The technologist's comments"), input.options.comments);
    QStringList timed;
    for (const Event& event : input.scoring.events)
        if (event.type == EventType::note && event.isConfirmed() && !event.text.isEmpty())
            timed += input.scoring.start.textAt(event.onset) + "   " + event.text.simplified();
    addSection(outline, Tr::tr("Notes during the night"), timed.join('\n'));

    QStringList method;
    if (!input.scorer.isEmpty())
        method += Tr::tr("Scored by: %1").arg(input.scorer);
    if (!input.scoring.provenance.model.isEmpty())
        method += Tr::tr("Stages proposed by the model: %1").arg(input.scoring.provenance.model);
    for (const Remark& remark : report.remarks)
        if (!remark.isConcern() && !remark.qualifiesResults)
            method += remark.text;
    addSection(outline, Tr::tr("How it was scored"), method.join('\n'));
}

void paintPrintedRow(QPainter& painter, const QRectF& box, const SignalPage::Row& row) {
    QPainterPath trace;
    bool isDrawing = false;
    for (std::size_t i = 0; i < row.heights.size(); ++i) {
        const QPointF point(box.left() + box.width() * double(i) / double(row.heights.size()),
                            box.center().y() - box.height() * std::clamp(row.heights[i], -1.F, 1.F));
        if (std::isnan(row.heights[i]))
            isDrawing = false;
        else if (std::exchange(isDrawing, true))
            trace.lineTo(point);
        else
            trace.moveTo(point);
    }
    painter.strokePath(trace, QPen(Theme::light().ink, 0.45));
}

void paintPrintedPane(QPainter& painter, const QRectF& box, const SignalPage::Pane& pane,
                      const Report& report) {
    constexpr double labelWidth = 84;
    constexpr double axisHeight = 14;
    constexpr int gridLines = 6;
    const Theme theme = Theme::light();
    const QRectF plot = box.adjusted(labelWidth, axisHeight, 0, -axisHeight);
    const TimeScale scale{pane.range, plot.left(), plot.width()};
    painter.setFont(pictureFont(8));
    for (const Event& event : report.input.scoring.events)
        if (event.isConfirmed() && !event.isMark() && event.range().overlaps(pane.range)) {
            const QRectF marked = scale.rectOf(event.range(), plot.top(), plot.height());
            painter.fillRect(marked, withAlpha(colourOf(event.type), 0.14));
            drawLabel(painter, marked.adjusted(2, -10, 0, 0), event.title(), theme.muted,
                      Qt::AlignLeft | Qt::AlignTop);
        }
    for (int line = 0; line < gridLines; ++line) {
        const Time time = pane.range.start + pane.range.length() * line / gridLines;
        painter.fillRect(QRectF(scale.xOf(time), plot.top(), 0.5, plot.height()), theme.grid);
        drawLabel(painter, {scale.xOf(time), plot.bottom(), labelWidth, axisHeight},
                  report.input.scoring.start.textAt(time), theme.muted);
    }
    QRectF rowBox(plot.topLeft(), QSizeF(plot.width(), plot.height() / double(pane.rows.size())));
    for (const SignalPage::Row& row : pane.rows) {
        const QRectF label(box.left(), rowBox.top(), labelWidth - 4, rowBox.height());
        drawLabel(painter, label.translated(0, row.span.isEmpty() ? 0 : -5), row.label, theme.ink);
        drawLabel(painter, label.translated(0, 5), row.span, theme.muted);
        paintPrintedRow(painter, rowBox, row);
        rowBox.translate(0, rowBox.height());
    }
}

void addSignalPages(Outline& outline, const Report& report) {
    constexpr double rowHeight = 60;
    constexpr double tallestPane = 420;
    const ScoringDocument& scoring = report.input.scoring;
    for (const SignalPage& page : report.input.signalPages) {
        const Stage stage = scoring.stages.holds(page.epoch) ? scoring.stages[page.epoch] : Stage::unscored;
        addText(outline,
                Tr::tr("Epoch %1").arg(numberOf(page.epoch)) + dot +
                    scoring.start.textAt(onsetOf(page.epoch)) + dot + nameOf(stage),
                Style::heading);
        for (const SignalPage::Pane& pane : page.panes)
            outline.emplace_back(Drawing{std::min(tallestPane, rowHeight * double(pane.rows.size() + 1)),
                                         [&pane, &report](QPainter& painter, const QRectF& box) {
                                             paintPrintedPane(painter, box, pane, report);
                                         }});
    }
}

} // namespace

void addText(Outline& outline, const QString& text, Style style) {
    if (!text.trimmed().isEmpty())
        outline.emplace_back(Passage{text, style});
}

void addLetterhead(Outline& outline, const Letterhead& letterhead) {
    constexpr double logoHeight = 44;
    if (const QImage logo = QImage::fromData(letterhead.logo); !logo.isNull())
        outline.emplace_back(Drawing{
            logoHeight + 4, [logo](QPainter& painter, const QRectF& box) {
                painter.setRenderHint(QPainter::SmoothPixmapTransform);
                painter.drawImage(
                    QRectF(box.topLeft(),
                           QSizeF(logo.size()).scaled(box.width() / 2, logoHeight, Qt::KeepAspectRatio)),
                    logo);
            }});
    addText(outline, letterhead.heading, Style::muted);
}

void addTable(Outline& outline, FigureTable table) {
    for (auto column = std::ssize(table.rows.front().figures) - 1; column >= 0; --column)
        if (std::ranges::none_of(table.rows, [&](const FigureGroup& row) {
                const Figure& figure = row.figures[column];
                return figure.value || (figure.form != Figure::Form::number && !figure.absence.isEmpty());
            }))
            for (FigureGroup& row : table.rows)
                row.figures.erase(row.figures.begin() + column);
    const std::size_t columns = table.rows.front().figures.size();
    // R and the rest with only their minutes would repeat the stages.
    if (columns > 1 || (columns == 1 && (table.key != TableKey("parts") || table.rows.size() > 2)))
        outline.emplace_back(std::move(table));
}

Outline outlineOf(const Report& report) {
    Outline outline;
    addLetterhead(outline, report.input.letterhead);
    addPatient(outline, report);
    addResults(outline, report);
    addVerdict(outline, report);
    if (report.type().hasIndices()) {
        outline.emplace_back(PageBreak());
        addGroups(outline, report);
        for (const FigureTable& table : report.tables)
            addTable(outline, table.key == TableKey("pressures") ? restOfSettings(table) : table);
    }
    addWords(outline, report);
    addSignalPages(outline, report);
    return outline;
}

QFont fontOf(Style style) {
    constexpr int bodyPixels = 11;
    switch (style) {
    case Style::title: return scaledFont(pictureFont(22), 1, true);
    case Style::patient:
    case Style::heading: return scaledFont(pictureFont(13), 1, true);
    case Style::strong:
    case Style::warning: return scaledFont(pictureFont(bodyPixels), 1, true);
    default: return pictureFont(bodyPixels);
    }
}

QColor colourOf(Style style) {
    const Theme theme = Theme::light();
    if (style == Style::warning)
        return theme.warning;
    return style == Style::muted ? theme.muted : theme.ink;
}

} // namespace nightscore
