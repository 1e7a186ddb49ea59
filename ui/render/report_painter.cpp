#include "ui/render/report_painter.h"

#include "core/base/files.h"
#include "core/base/propagate.h"
#include "core/recording/edf_writer.h"
#include "ui/render/night_painter.h"
#include "ui/render/picture.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>
#include <QTextLayout>

namespace nightscore {

namespace {

using Block = ReportPages::Block;
using Blocks = std::vector<Block>;

constexpr double pageMargin = 48;
constexpr double textWidth = ReportPages::pageSize.width() - 2 * pageMargin;
constexpr double lineHeight = 18;
constexpr int bodyPixels = 11;

QString dateText(QDate date) {
    return date.toString(Qt::ISODate);
}

/// A block for each line, so that a long text runs on over pages.
void addText(Blocks& blocks, const QString& text, const QFont& font,
             const QColor& colour = Theme::light().ink) {
    for (const QString& paragraph : text.split('\n')) {
        QTextLayout layout(paragraph, font);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(textWidth - 8);
            blocks.push_back(
                {font.pixelSize() * 1.45, [=, words = paragraph.mid(line.textStart(), line.textLength())](
                                              QPainter& painter, const QRectF& box) {
                     painter.setFont(font);
                     drawLabel(painter, box, words.trimmed(), colour);
                 }});
        }
        layout.endLayout();
    }
}

void paintHeading(QPainter& painter, const QRectF& box, const QString& title) {
    const auto kept = keepState(painter);
    painter.setFont(scaledFont(pictureFont(13), 1, true));
    drawLabel(painter, box.adjusted(0, 0, 0, -4), title, Theme::light().ink, Qt::AlignLeft | Qt::AlignBottom);
    painter.fillRect(QRectF(box.left(), box.bottom() - 2, box.width(), 1), Theme::light().muted);
}

constexpr double headingHeight = 34;

void addHeading(Blocks& blocks, const QString& title) {
    blocks.push_back({headingHeight,
                      [title](QPainter& painter, const QRectF& box) { paintHeading(painter, box, title); },
                      true});
}

void paintFigure(QPainter& painter, const QRectF& box, const Figure& figure) {
    const bool isKnown = figure.value.has_value();
    // "Not scored" is wider than a table's column in some languages.
    const auto kept = keepState(painter);
    const double room =
        (box.width() - 8) / QFontMetricsF(painter.font(), painter.device()).horizontalAdvance(figure.text());
    if (room < 1)
        painter.setFont(scaledFont(painter.font(), room));
    drawLabel(painter, box, figure.text(), isKnown ? Theme::light().ink : Theme::light().muted,
              Qt::AlignRight | Qt::AlignVCenter);
}

void paintGroup(QPainter& painter, const QRectF& box, const FigureGroup& group) {
    paintHeading(painter, {box.topLeft(), QSizeF(box.width(), headingHeight)}, group.title);
    QRectF line(box.left(), box.top() + headingHeight, box.width(), lineHeight);
    for (const Figure& figure : group.figures) {
        drawLabel(painter,
                  line.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(figure.text()) - 6, 0),
                  figure.title, Theme::light().ink);
        paintFigure(painter, line, figure);
        painter.fillRect(QRectF(line.left(), line.bottom(), line.width(), 0.5), Theme::light().grid);
        line.translate(0, lineHeight);
    }
}

void addGroups(Blocks& blocks, const FigureGroup& left, const FigureGroup& right) {
    blocks.push_back(
        {headingHeight + lineHeight * double(std::max(left.figures.size(), right.figures.size())),
         [&left, &right](QPainter& painter, const QRectF& box) {
             const double shift = box.width() / 2 + 14;
             paintGroup(painter, box.adjusted(0, 0, -shift, 0), left);
             paintGroup(painter, box.adjusted(shift, 0, 0, 0), right);
         }});
}

void addTable(Blocks& blocks, const FigureTable& table) {
    constexpr double firstColumn = 100;
    const std::vector<Figure>& columns = table.rows.front().figures;
    const auto cellOf = [count = double(columns.size())](const QRectF& box, std::size_t column) {
        const double width = std::min(110.0, (box.width() - firstColumn) / count);
        return QRectF(box.left() + firstColumn + width * double(column) + 3, box.top(), width - 3,
                      box.height());
    };
    addHeading(blocks, table.title);
    blocks.push_back({columns.size() > 4 ? 1.7 * lineHeight : lineHeight,
                      [&columns, cellOf](QPainter& painter, const QRectF& box) {
                          painter.setFont(pictureFont(bodyPixels - 1));
                          painter.setPen(Theme::light().muted);
                          for (std::size_t column = 0; column < columns.size(); ++column)
                              painter.drawText(cellOf(box, column),
                                               int(Qt::AlignRight | Qt::AlignBottom) | Qt::TextWordWrap,
                                               columns[column].title);
                      },
                      true});
    for (const FigureGroup& row : table.rows)
        blocks.push_back({lineHeight, [&row, cellOf](QPainter& painter, const QRectF& box) {
                              drawLabel(painter, {box.topLeft(), QSizeF(firstColumn, box.height())},
                                        row.title, Theme::light().ink);
                              for (std::size_t column = 0; column < row.figures.size(); ++column)
                                  paintFigure(painter, cellOf(box, column), row.figures[column]);
                              painter.fillRect(QRectF(box.left(), box.bottom(), box.width(), 0.5),
                                               Theme::light().grid);
                          }});
}

void addTitle(Blocks& blocks, const Report& report) {
    const ScoringDocument& scoring = report.input.scoring;
    const QFont body = pictureFont(bodyPixels);
    if (!report.input.heading.isEmpty())
        addText(blocks, report.input.heading, body, Theme::light().muted);
    addText(blocks, Tr::tr("Sleep study report"), scaledFont(pictureFont(22), 1, true));
    addText(blocks, patientLine(scoring.patient, scoring.start), scaledFont(pictureFont(13), 1, true));
    QStringList facts;
    if (scoring.patient.birthDate.isValid())
        facts += Tr::tr("Born %1").arg(dateText(scoring.patient.birthDate));
    if (!scoring.patient.sex.isEmpty())
        facts += Tr::tr("Sex %1").arg(scoring.patient.sex);
    facts += Tr::tr("In bed from %1 to %2")
                 .arg(scoring.start.textAt(report.inBed.epochs.time().start),
                      scoring.start.textAt(report.inBed.epochs.time().end));
    addText(blocks, facts.join("  ·  "), body);
}

void addClosing(Blocks& blocks, const Report& report) {
    const ReportInput& input = report.input;
    const QFont body = pictureFont(bodyPixels);
    if (!input.options.comments.isEmpty()) {
        addHeading(blocks, Tr::tr("Comments"));
        addText(blocks, input.options.comments, body);
    }
    addHeading(blocks, Tr::tr("How it was scored"));
    if (!input.scorer.isEmpty())
        addText(blocks, Tr::tr("Scored by: %1").arg(input.scorer), body);
    if (!input.model.isEmpty())
        addText(blocks, Tr::tr("Stages proposed by the model: %1").arg(input.model), body);
    addText(blocks, report.notes.join('\n'), body);
    addText(blocks,
            report.isDraft()
                ? Tr::tr("Not signed.")
                : Tr::tr("Signed: %1")
                      .arg(input.signedBy + input.signedAt.toLocalTime().toString(", yyyy-MM-dd HH:mm")),
            scaledFont(body, 1, true));
}

Blocks blocksOf(const Report& report) {
    Blocks blocks;
    addTitle(blocks, report);
    addHeading(blocks, Tr::tr("The night"));
    blocks.push_back({nightOverviewHeight(report) + 6, [&report](QPainter& painter, const QRectF& box) {
                          painter.setFont(pictureFont(9));
                          paintNightOverview(painter, box.adjusted(0, 6, 0, 0), report);
                      }});
    for (std::size_t i = 0; i + 1 < report.groups.size(); i += 2)
        addGroups(blocks, report.groups[i], report.groups[i + 1]);
    for (const FigureTable& table : report.tables)
        addTable(blocks, table);
    addClosing(blocks, report);
    return blocks;
}

} // namespace

QString patientLine(const Patient& patient, const StartClock& start) {
    QStringList parts{patient.name.isEmpty() ? Tr::tr("No patient name") : patient.name};
    if (!patient.id.isEmpty())
        parts += Tr::tr("ID %1").arg(patient.id);
    parts += start.date.isValid() ? dateText(start.date) : Tr::tr("no date");
    return parts.join("  ·  ");
}

ReportPages::ReportPages(Report report) : report_(std::make_shared<const Report>(std::move(report))) {
    const Blocks blocks = blocksOf(*report_);
    const double room = pageSize.height() - 2 * pageMargin - 12;
    double used = room;
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        double needed = block->height;
        for (auto next = block; next->keepsWithNext && next + 1 != blocks.end(); ++next)
            needed += (next + 1)->height;
        // A short table is not worth breaking.
        if (used + needed +
                (block->keepsWithNext && (block == blocks.begin() || !(block - 1)->keepsWithNext)
                     ? 4 * lineHeight
                     : 0) >
            room) {
            pages_.emplace_back();
            used = 0;
        }
        pages_.back().push_back(*block);
        used += block->height;
    }
}

void ReportPages::paint(QPainter& painter, int page) const {
    const Theme theme = Theme::light();
    const auto kept = keepState(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, pageSize), theme.paper);
    double top = pageMargin;
    for (const Block& block : pages_[page]) {
        painter.setFont(pictureFont(bodyPixels));
        block.paint(painter, {pageMargin, top, textWidth, block.height});
        top += block.height;
    }
    painter.setFont(pictureFont(9));
    const QRectF foot(pageMargin, pageSize.height() - pageMargin, textWidth, lineHeight);
    drawLabel(painter, foot.adjusted(0, 0, -textWidth / 2, 0),
              patientLine(report_->input.scoring.patient, report_->input.scoring.start), theme.muted);
    drawLabel(painter, foot,
              Tr::tr("Nightscore %1, not a medical device  ·  Page %2 of %3")
                  .arg(NIGHTSCORE_VERSION)
                  .arg(page + 1)
                  .arg(count()),
              theme.muted, Qt::AlignRight | Qt::AlignVCenter);
    if (report_->isDraft()) {
        painter.setFont(scaledFont(pictureFont(20), 1, true));
        const double width = painter.fontMetrics().horizontalAdvance(Tr::tr("DRAFT")) + 24;
        const QRectF stamp(pageMargin + textWidth - width, 16, width, 30);
        drawLabel(painter, stamp, Tr::tr("DRAFT"), theme.warning, Qt::AlignCenter);
        painter.setPen(QPen(theme.warning, 2));
        painter.drawRoundedRect(stamp, 4, 4);
    }
}

Result<> ReportPages::savePdf(const QString& path) const {
    RETURN_IF_ERROR(checkIsNoRecording(path));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(96);
    pdf.setCreator("Nightscore " NIGHTSCORE_VERSION);
    pdf.setTitle(Tr::tr("Sleep study report"));
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    QPainter painter(&pdf);
    for (int page = 0; page < count(); ++page) {
        if (page > 0)
            pdf.newPage();
        paint(painter, page);
    }
    painter.end();
    return writeAtomically(path, buffer.data());
}

Result<> saveHypnogramPicture(const QString& path, const Report& report) {
    const ScoringDocument& scoring = report.input.scoring;
    return savePicture(
        path, {1200, int(1.6 * nightOverviewHeight(report)) + 50}, [&](QPainter& painter, const QRectF& box) {
            QString title = patientLine(scoring.patient, scoring.start);
            if (!scoring.provenance.unreviewed.empty())
                title += "  ·  " + Tr::tr("Stages that a model proposed and no person has reviewed: %1.")
                                       .arg(scoring.provenance.unreviewed.size());
            drawLabel(painter, {12, 8, box.width() - 24, 24}, title, Theme::light().ink);
            paintNightOverview(painter, box.adjusted(12, 40, -12, -10), report);
        });
}

} // namespace nightscore
