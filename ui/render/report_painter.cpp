#include "ui/render/report_painter.h"

#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/night/recording/edf_writer.h"
#include "core/night/report/standing.h"
#include "ui/render/night_overview.h"
#include "ui/render/picture.h"
#include "ui/render/report_outline.h"

#include <QBuffer>
#include <QImageReader>
#include <QLocale>
#include <QPdfWriter>
#include <QTextLayout>

namespace nightscore {

namespace {

using Block = ReportPages::Block;
using Blocks = std::vector<Block>;

constexpr double pageMargin = 48;
constexpr double lineHeight = 16.5;
constexpr int bodyPixels = 11;

/// A block for each line, so that a long text runs on over pages.
void addLines(Blocks& blocks, const Passage& passage, double width) {
    const QFont font = fontOf(passage.style);
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (const QString& paragraph : passage.text.split('\n')) {
        QTextLayout layout(paragraph, font);
        layout.setTextOption(wrapping);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width - 8);
            blocks.push_back(
                {font.pixelSize() * 1.45, [font, colour = colourOf(passage.style),
                                           words = paragraph.mid(line.textStart(), line.textLength())](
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
    painter.setFont(fontOf(Passage::Style::heading));
    drawLabel(painter, box.adjusted(0, 0, 0, -4), title, Theme::light().ink, Qt::AlignLeft | Qt::AlignBottom);
    painter.fillRect(QRectF(box.left(), box.bottom() - 2, box.width(), 1), Theme::light().muted);
}

constexpr double headingHeight = 31;

void addHeading(Blocks& blocks, const QString& title) {
    blocks.push_back({headingHeight,
                      [title](QPainter& painter, const QRectF& box) { paintHeading(painter, box, title); },
                      true, false, title});
}

/// In a smaller font where the words would not fit, as some languages' do not.
void paintFitted(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                 Qt::Alignment alignment) {
    const auto kept = keepState(painter);
    const double room =
        (box.width() - 4) / QFontMetricsF(painter.font(), painter.device()).horizontalAdvance(text);
    if (room < 1)
        painter.setFont(scaledFont(painter.font(), std::max(0.6, room - 0.05)));
    drawLabel(painter, box, text, colour, alignment | Qt::AlignVCenter);
}

void paintFigure(QPainter& painter, const QRectF& box, const Figure& figure) {
    paintFitted(painter, box, figure.text(), figure.value ? Theme::light().ink : Theme::light().muted,
                Qt::AlignRight);
}

void paintGroup(QPainter& painter, const QRectF& box, const FigureGroup& group) {
    paintHeading(painter, {box.topLeft(), QSizeF(box.width(), headingHeight)}, group.title);
    QRectF line(box.left(), box.top() + headingHeight, box.width(), lineHeight);
    for (const Figure& figure : group.figures) {
        const double valueWidth =
            std::min(box.width() * 0.45, painter.fontMetrics().horizontalAdvance(figure.text()) + 10.0);
        paintFitted(painter, line.adjusted(0, 0, -valueWidth, 0), figure.title, Theme::light().ink,
                    Qt::AlignLeft);
        paintFigure(painter, line.adjusted(line.width() - valueWidth, 0, 0, 0), figure);
        painter.fillRect(QRectF(line.left(), line.bottom(), line.width(), 0.5), Theme::light().grid);
        line.translate(0, lineHeight);
    }
}

void addSideBySide(Blocks& blocks, const SideBySide& groups) {
    const std::size_t lines = std::max(groups.front().figures.size(), groups.back().figures.size());
    blocks.push_back(
        {headingHeight + lineHeight * double(lines), [groups](QPainter& painter, const QRectF& box) {
             const double shift = box.width() / 2 + 14;
             paintGroup(painter, box.adjusted(0, 0, -shift, 0), groups.front());
             if (groups.size() > 1)
                 paintGroup(painter, box.adjusted(shift, 0, 0, 0), groups.back());
         }});
}

struct TileSize {
    double width;
    int pixels;
};

/// The width is in those of a usual tile.
TileSize tileSizeOf(KeyFigure::Weight weight) {
    constexpr std::array<TileSize, 3> sizes{{{0.9, 12}, {1, 18}, {1.5, 24}}};
    return sizes[std::size_t(weight)];
}

void addTiles(Blocks& blocks, const KeyFigures& figures) {
    constexpr double tileHeight = 56;
    constexpr double gap = 5;
    constexpr double captionHeight = 16;
    blocks.push_back({tileHeight + 2 * gap, [figures](QPainter& painter, const QRectF& box) {
                          const Theme theme = Theme::light();
                          double widths = 0;
                          for (const KeyFigure& one : figures)
                              widths += tileSizeOf(one.weight).width;
                          QRectF tile(box.left(), box.top() + gap, 0, tileHeight);
                          for (const auto& [title, figure, remark, weight] : figures) {
                              tile.setWidth((box.width() + gap) * tileSizeOf(weight).width / widths - gap);
                              painter.fillRect(tile, theme.shade);
                              painter.setFont(pictureFont(bodyPixels - 1));
                              paintFitted(painter, tile.adjusted(0, 2, 0, captionHeight - tileHeight), title,
                                          theme.ink, Qt::AlignHCenter);
                              if (figure.value) {
                                  paintFitted(painter, tile.adjusted(0, tileHeight - captionHeight, 0, -2),
                                              remark, theme.ink, Qt::AlignHCenter);
                                  painter.setFont(scaledFont(pictureFont(tileSizeOf(weight).pixels), 1,
                                                             weight != KeyFigure::Weight::minor));
                                  paintFitted(painter, tile, figure.text(), theme.ink, Qt::AlignHCenter);
                              } else {
                                  painter.setPen(theme.muted);
                                  painter.drawText(tile.adjusted(2, captionHeight, -2, 0),
                                                   int(Qt::AlignCenter) | Qt::TextWordWrap, figure.text());
                              }
                              tile.translate(tile.width() + gap, 0);
                          }
                      }});
}

void addRows(Blocks& blocks, const FigureTable& table) {
    constexpr double widestFirstColumn = 200;
    const QFontMetricsF metrics(pictureFont(bodyPixels));
    double firstColumn = table.rows.front().figures.size() > 8 ? 70 : 100;
    for (const FigureGroup& row : table.rows)
        firstColumn = std::clamp(metrics.horizontalAdvance(row.title) + 8, firstColumn, widestFirstColumn);
    const std::vector<Figure>& columns = table.rows.front().figures;
    const auto cellOf = [count = double(columns.size()), firstColumn](const QRectF& box, std::size_t column) {
        const double width = std::min(110.0, (box.width() - firstColumn) / count);
        return QRectF(box.left() + firstColumn + width * double(column) + 3, box.top(), width - 3,
                      box.height());
    };
    addHeading(blocks, table.title);
    blocks.push_back({columns.size() > 4 ? 1.9 * lineHeight : lineHeight,
                      [columns, cellOf](QPainter& painter, const QRectF& box) {
                          painter.setFont(pictureFont(bodyPixels - 1));
                          painter.setPen(Theme::light().muted);
                          for (std::size_t column = 0; column < columns.size(); ++column)
                              painter.drawText(cellOf(box, column),
                                               int(Qt::AlignRight | Qt::AlignBottom) | Qt::TextWordWrap,
                                               columns[column].title);
                      },
                      true});
    for (const FigureGroup& row : table.rows)
        blocks.push_back({lineHeight, [row, cellOf, firstColumn](QPainter& painter, const QRectF& box) {
                              drawLabel(painter, {box.topLeft(), QSizeF(firstColumn, box.height())},
                                        row.title, Theme::light().ink);
                              for (std::size_t column = 0; column < row.figures.size(); ++column)
                                  paintFigure(painter, cellOf(box, column), row.figures[column]);
                              painter.fillRect(QRectF(box.left(), box.bottom(), box.width(), 0.5),
                                               Theme::light().grid);
                          }});
}

Blocks blocksOf(const Outline& outline, double width) {
    Blocks blocks;
    for (const ReportPart& part : outline) {
        const auto* passage = std::get_if<Passage>(&part);
        if (passage != nullptr && passage->style == Passage::Style::heading)
            addHeading(blocks, passage->text);
        else if (passage != nullptr)
            addLines(blocks, *passage, width);
        else if (const auto* figures = std::get_if<KeyFigures>(&part))
            addTiles(blocks, *figures);
        else if (const auto* groups = std::get_if<SideBySide>(&part))
            addSideBySide(blocks, *groups);
        else if (const auto* table = std::get_if<FigureTable>(&part))
            addRows(blocks, *table);
        else if (const auto* drawing = std::get_if<Drawing>(&part))
            blocks.push_back({drawing->height, drawing->paint});
        else
            blocks.push_back({.height = 0, .paint = [](QPainter&, const QRectF&) {}, .startsPage = true});
    }
    return blocks;
}

QPageSize sizeOf(Paper paper) {
    return QPageSize(paper == Paper::letter ? QPageSize::Letter : QPageSize::A4);
}

constexpr int pixelsPerInch = 96;

} // namespace

ReportPages::ReportPages(Report report)
    : report_(std::make_shared<const Report>(std::move(report))), paper_(report_->input.letterhead.paper),
      foot_(patientLine(report_->input.scoring.patient, report_->input.scoring.start)) {
    layOut(outlineOf(*report_));
}

ReportPages::ReportPages(const Outline& outline, Paper paper, QString foot)
    : paper_(paper), foot_(std::move(foot)) {
    layOut(outline);
}

void ReportPages::layOut(const Outline& outline) {
    const Blocks blocks = blocksOf(outline, pageSize().width() - 2 * pageMargin);
    const double room = pageSize().height() - 2 * pageMargin - 4;
    double used = room;
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        double needed = block->height;
        for (auto next = block; next->keepsWithNext && next + 1 != blocks.end(); ++next)
            needed += (next + 1)->height;
        // A short table is not worth breaking.
        if (block->keepsWithNext && block + 1 != blocks.end() && (block + 1)->keepsWithNext)
            needed += 4 * lineHeight;
        // Where the first page has run over, the rest follows it.
        if (used + needed > room || (block->startsPage && pages_.size() == 1)) {
            pages_.emplace_back();
            used = 0;
        }
        pages_.back().push_back(*block);
        used += block->height;
    }
}

std::optional<std::pair<int, double>> ReportPages::placeOf(const QString& heading) const {
    for (int page = 0; page < count(); ++page)
        for (double top = pageMargin; const Block& block : pages_[page]) {
            if (block.title == heading)
                return std::pair(page, top);
            top += block.height;
        }
    return {};
}

QSize ReportPages::pageSize() const {
    return sizeOf(paper_).sizePixels(pixelsPerInch);
}

void ReportPages::paint(QPainter& painter, int page) const {
    const Theme theme = Theme::light();
    const auto kept = keepState(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, pageSize()), theme.paper);
    const double textWidth = pageSize().width() - 2 * pageMargin;
    double top = pageMargin;
    for (const Block& block : pages_[page]) {
        painter.setFont(pictureFont(bodyPixels));
        block.paint(painter, {pageMargin, top, textWidth, block.height});
        top += block.height;
    }
    painter.setFont(pictureFont(9));
    const QRectF foot(pageMargin, pageSize().height() - pageMargin, textWidth, lineHeight);
    drawLabel(painter, foot.adjusted(0, 0, -textWidth / 2, 0), foot_, theme.muted);
    drawLabel(painter, foot,
              Tr::tr("Nightscore %1, not a medical device  ·  Page %2 of %3")
                  .arg(NIGHTSCORE_VERSION)
                  .arg(page + 1)
                  .arg(count()),
              theme.muted, Qt::AlignRight | Qt::AlignVCenter);
    if (report_ && standingOf(*report_) != Standing::final) {
        const QString word = report_->isDraft() ? Tr::tr("DRAFT") : Tr::tr("PRELIMINARY");
        painter.setFont(scaledFont(pictureFont(20), 1, true));
        const double width = painter.fontMetrics().horizontalAdvance(word) + 24;
        const QRectF stamp(pageMargin + textWidth - width, 16, width, 30);
        drawLabel(painter, stamp, word, theme.warning, Qt::AlignCenter);
        painter.setPen(QPen(theme.warning, 2));
        painter.drawRoundedRect(stamp, 4, 4);
    }
}

Result<QByteArray> pdfOf(const Report& report) {
    return ReportPages(report).pdf(report.title());
}

Result<QByteArray> ReportPages::pdf(const QString& title) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(pixelsPerInch);
    writer.setCreator("Nightscore " NIGHTSCORE_VERSION);
    writer.setTitle(title);
    writer.setPageLayout({sizeOf(paper_), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    for (int page = 0; page < count(); ++page) {
        if (page > 0)
            writer.newPage();
        paint(painter, page);
    }
    painter.end();
    return buffer.data();
}

bool isDrawnReportName(const QString& path) {
    return QStringList{"pdf", "odt"}.contains(QFileInfo(path).suffix().toLower());
}

Result<> saveReport(const QString& path, const IssuedReport& issued) {
    RETURN_IF_ERROR(checkIsNoRecording(path));
    if (!isDrawnReportName(path))
        return writeAtomically(path, jsonText(issued.json()));
    ASSIGN_OR_RETURN(const QByteArray bytes, path.endsWith(".pdf", Qt::CaseInsensitive)
                                                 ? issued.pdf(pdfOf)
                                                 : editableDocumentOf(issued.report));
    return writeAtomically(path, bytes);
}

Result<QByteArray> readLogo(const QString& path) {
    constexpr QSize largest(1200, 200);
    QImageReader reader(path);
    QImage logo = reader.read();
    if (logo.isNull())
        return failIn(path, reader.errorString());
    if (logo.width() > largest.width() || logo.height() > largest.height())
        logo = logo.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QBuffer buffer;
    logo.save(&buffer, "png");
    return buffer.data();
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
