// The report as a document that a word processor can edit.

#include "core/night/report/standing.h"
#include "ui/render/report_outline.h"
#include "ui/render/report_painter.h"

#include <QBuffer>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextDocumentWriter>
#include <QTextTable>

namespace nightscore {
namespace {

class DocumentBuilder {
public:
    explicit DocumentBuilder(QTextDocument& document) : document_(document), cursor_(&document) {}

    void operator()(const Passage& passage) {
        QTextBlockFormat block;
        block.setTopMargin(passage.style == Passage::Style::heading ? 12 : 2);
        if (std::exchange(startsPage_, false))
            block.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        cursor_.setBlockFormat(block);
        cursor_.insertText(passage.text, formatOf(passage.style));
        cursor_.insertBlock({}, formatOf(Passage::Style::body));
    }

    void operator()(const KeyFigures& figures) {
        std::vector<QStringList> rows(2);
        for (const auto& [title, figure, remark, weight] : figures) {
            rows[0] += title;
            rows[1] += figure.value ? figure.text() + ' ' + remark : figure.text();
        }
        addCells(rows);
    }

    void operator()(const SideBySide& groups) {
        for (const FigureGroup& group : groups) {
            (*this)(Passage{group.title, Passage::Style::heading});
            std::vector<QStringList> rows;
            for (const Figure& figure : group.figures)
                rows.push_back({figure.title, figure.text()});
            addCells(rows);
        }
    }

    void operator()(const FigureTable& table) {
        (*this)(Passage{table.title, Passage::Style::heading});
        std::vector<QStringList> rows{{QString()}};
        for (const Figure& column : table.rows.front().figures)
            rows.front() += column.title;
        for (const FigureGroup& row : table.rows) {
            rows.push_back({row.title});
            for (const Figure& figure : row.figures)
                rows.back() += figure.text();
        }
        addCells(rows);
    }

    void operator()(const Drawing& drawing) {
        constexpr int sharpness = 2;
        const QSize size(textWidth, int(drawing.height));
        QImage image(sharpness * size, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(sharpness, sharpness);
        drawing.paint(painter, QRectF({}, size));
        painter.end();
        QTextImageFormat picture;
        picture.setName(QString("drawing-%1").arg(++drawings_));
        picture.setWidth(size.width());
        picture.setHeight(size.height());
        picture.setQuality(100);
        document_.addResource(QTextDocument::ImageResource, picture.name(), image);
        cursor_.insertImage(picture);
        cursor_.insertBlock({}, formatOf(Passage::Style::body));
    }

    void operator()(PageBreak /*mark*/) { startsPage_ = true; }

private:
    /// Within a word processor's usual margins, on either paper.
    static constexpr int textWidth = 630;

    static QTextCharFormat formatOf(Passage::Style style) {
        constexpr double pointsPerPixel = 0.85;
        QTextCharFormat format;
        format.setFontPointSize(std::round(fontOf(style).pixelSize() * pointsPerPixel));
        format.setFontWeight(fontOf(style).weight());
        format.setForeground(colourOf(style));
        return format;
    }

    void addCells(const std::vector<QStringList>& rows) {
        const auto columns = int(rows.front().size());
        QTextTableFormat format;
        format.setColumnWidthConstraints(
            QList<QTextLength>(columns, QTextLength(QTextLength::PercentageLength, 100.0 / columns)));
        QTextTable* table = cursor_.insertTable(int(rows.size()), columns, format);
        for (int row = 0; row < table->rows(); ++row)
            for (int column = 0; column < columns; ++column)
                table->cellAt(row, column)
                    .firstCursorPosition()
                    .insertText(rows[row][column], formatOf(Passage::Style::body));
        cursor_.movePosition(QTextCursor::End);
    }

    QTextDocument& document_;
    QTextCursor cursor_;
    int drawings_ = 0;
    bool startsPage_ = false;
};

} // namespace

Result<QByteArray> editableDocumentOf(const Report& report) {
    QTextDocument document;
    DocumentBuilder builder(document);
    if (standingOf(report) == Standing::preliminary)
        builder(Passage{Tr::tr("PRELIMINARY"), Passage::Style::warning});
    builder(Passage{report.isDraft() ? Tr::tr("DRAFT")
                                     : Tr::tr("An editable copy. The signatures cover the PDF alone."),
                    Passage::Style::warning});
    for (const ReportPart& part : outlineOf(report))
        std::visit(builder, part);
    builder(Passage{Tr::tr("Nightscore %1, not a medical device").arg(NIGHTSCORE_VERSION),
                    Passage::Style::muted});
    QBuffer buffer;
    if (!QTextDocumentWriter(&buffer, "odf").write(&document))
        return fail(Tr::tr("This build of Qt cannot write OpenDocument text."));
    return buffer.data();
}

} // namespace nightscore
