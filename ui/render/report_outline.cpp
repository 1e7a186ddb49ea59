#include "ui/render/report_outline.h"

#include "core/lab/commands/samples.h"
#include "ui/render/theme.h"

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
    addText(outline, report.title(), Style::title);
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
    if (report.input.letterhead.paper == Paper::letter)
        facts << details.heightInFeet() << details.weightInPounds();
    facts.removeAll({});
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
    addSection(outline, Tr::tr("Without results"), empty.join('\n'));
}

void addNotes(Outline& outline, const ScoringDocument& scoring) {
    QStringList timed;
    for (const Event& event : scoring.events)
        if (event.type == EventType::note && event.isConfirmed() && !event.text.isEmpty())
            timed += scoring.start.textAt(event.onset) + "   " + event.text.simplified();
    addSection(outline, titleOf(Section::notes), timed.join('\n'));
}

void addMethod(Outline& outline, const Report& report) {
    const ReportInput& input = report.input;
    QStringList method = report.draft.method.split('\n', Qt::SkipEmptyParts);
    if (!input.scorer.isEmpty())
        method += Tr::tr("Scored by: %1").arg(input.scorer);
    if (!input.scoring.provenance.model.isEmpty())
        method += Tr::tr("Stages proposed by the model: %1").arg(input.scoring.provenance.model);
    for (const Remark& remark : report.remarks)
        if (!remark.isConcern() && !remark.qualifiesResults)
            method += remark.text;
    addSection(outline, titleOf(Section::method), method.join('\n'));
}

void addDetails(Outline& outline, const Report& report, Section section) {
    if (!report.type().hasIndices())
        return;
    outline.emplace_back(PageBreak());
    if (section == Section::results) {
        addGroups(outline, report);
        return;
    }
    for (const FigureTable& table : report.tables)
        addTable(outline, table.key == TableKey("pressures") ? restOfSettings(table) : table);
}

void addPart(Outline& outline, const Report& report, Section section) {
    const ReportInput& input = report.input;
    switch (section) {
    case Section::summary: addSection(outline, titleOf(section), report.draft.summary); break;
    case Section::night: addNightPicture(outline, report); break;
    case Section::signatures: addVerdict(outline, report); break;
    case Section::results:
    case Section::tables: addDetails(outline, report, section); break;
    case Section::history:
        addSection(outline, Tr::tr("Medical history"), input.details.history);
        addSection(outline, Tr::tr("Medicines"), input.details.medicines);
        break;
    case Section::findings:
        addSection(outline, Tr::tr("EEG findings"), input.options.eegFindings);
        addSection(outline, Tr::tr("ECG findings"), input.options.ecgFindings);
        addSection(outline, Tr::tr("Behaviour"), input.options.behaviour);
        break;
    case Section::comments: addSection(outline, titleOf(section), input.options.comments); break;
    case Section::notes: addNotes(outline, input.scoring); break;
    case Section::method: addMethod(outline, report); break;
    case Section::signalPages: addSignalPages(outline, report); break;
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
    for (const Section section : report.draft.sections)
        addPart(outline, report, section);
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
