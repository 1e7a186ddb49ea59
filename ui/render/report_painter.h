#pragma once

#include "core/commands/reports.h"

#include <QPainter>

namespace nightscore {

/// A report laid out on pages, in pixels of 1/96 inch. The window, the printer and the PDF draw the same
/// pages.
class ReportPages {
public:
    explicit ReportPages(Report report);

    QSize pageSize() const;
    int count() const { return int(pages_.size()); }
    void paint(QPainter& painter, int page) const;

    struct Block {
        double height;
        std::function<void(QPainter&, const QRectF&)> paint;
        /// A heading stays on the page of what follows it.
        bool keepsWithNext = false;
        bool startsPage = false;
    };

private:
    std::shared_ptr<const Report> report_;
    std::vector<std::vector<Block>> pages_;
};

/// A `PdfMaker`.
Result<QByteArray> pdfOf(const Report& report);
/// As OpenDocument text, for a word processor. It says that it is a copy which no signature covers.
Result<QByteArray> editableDocumentOf(const Report& report);
/// Whether the name asks for one of those two, which need fonts.
bool isDrawnReportName(const QString& path);
/// As PDF, OpenDocument text or JSON, by the name's extension. Whole or not at all.
Result<> saveReport(const QString& path, const IssuedReport& issued);

/// Any picture that Qt reads, as a PNG small enough to keep with each report.
Result<QByteArray> readLogo(const QString& path);

/// The night's picture by itself, as PNG, SVG or PDF.
Result<> saveHypnogramPicture(const QString& path, const Report& report);

} // namespace nightscore
