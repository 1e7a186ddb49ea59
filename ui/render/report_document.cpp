// The report as a document that a word processor can edit.

#include "core/night/report/standing.h"
#include "ui/render/report_outline.h"
#include "ui/render/report_painter.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextDocumentWriter>
#include <QTextTable>

#include <private/qzipreader_p.h>
#include <private/qzipwriter_p.h>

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

/// The paper, and a line at the head of every page.
QByteArray pageStylesOf(Paper paper, const QString& heading) {
    const QString size = paper == Paper::letter ? R"(fo:page-width="8.5in" fo:page-height="11in")"
                                                : R"(fo:page-width="210mm" fo:page-height="297mm")";
    return QString(R"(<?xml version="1.0" encoding="UTF-8"?>
<office:document-styles xmlns:office="%1office:1.0" xmlns:style="%1style:1.0" xmlns:text="%1text:1.0"
 xmlns:fo="%1xsl-fo-compatible:1.0" office:version="1.2">
<office:styles><style:default-style style:family="paragraph">
<style:text-properties fo:font-family="Inter" style:font-family-generic="swiss" fo:font-size="9pt"/>
</style:default-style></office:styles>
<office:automatic-styles><style:page-layout style:name="Paper"><style:page-layout-properties %2 fo:margin="18mm"/>
<style:header-style><style:header-footer-properties fo:margin-bottom="4mm"/></style:header-style>
</style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="Paper">
<style:header><text:p>%3 · <text:page-number/></text:p></style:header>
</style:master-page></office:master-styles></office:document-styles>
)")
        .arg("urn:oasis:names:tc:opendocument:xmlns:", size,
             heading.simplified().remove(QRegularExpression(R"(\p{C})")).toHtmlEscaped())
        .toUtf8();
}

/// Qt writes the text alone, and pages are described in a file beside it.
QByteArray withStyles(QByteArray package, const QByteArray& styles) {
    QBuffer written(&package);
    written.open(QIODevice::ReadOnly);
    const QZipReader parts(&written);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QZipWriter archive(&buffer);
    // The first part, which names the format, must not be compressed.
    archive.setCompressionPolicy(QZipWriter::NeverCompress);
    for (const QZipReader::FileInfo& part : parts.fileInfoList()) {
        QByteArray bytes = parts.fileData(part.filePath);
        if (part.filePath == "META-INF/manifest.xml")
            bytes.replace(
                "</manifest:manifest>",
                R"(<manifest:file-entry manifest:media-type="text/xml" manifest:full-path="styles.xml"/></manifest:manifest>)");
        archive.addFile(part.filePath, bytes);
        archive.setCompressionPolicy(QZipWriter::AutoCompress);
    }
    archive.addFile("styles.xml", styles);
    archive.close();
    return buffer.data();
}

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
    const ScoringDocument& scoring = report.input.scoring;
    return withStyles(buffer.data(), pageStylesOf(report.input.letterhead.paper,
                                                  patientLine(scoring.patient, scoring.start) + " · " +
                                                      titleOf(standingOf(report)).toUpper()));
}

} // namespace nightscore
