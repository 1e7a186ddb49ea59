#pragma once

#include "core/lab/commands/reports.h"
#include "core/lab/commands/samples.h"
#include "ui/render/report_outline.h"

#include <QPainter>

namespace nightscore {

/// A report laid out on pages, in pixels of 1/96 inch. The window, the printer and the PDF draw the same
/// pages.
class ReportPages {
public:
    explicit ReportPages(Report report);
    /// For any other document. `foot` stands on each page.
    ReportPages(const Outline& outline, Paper paper, QString foot);

    Result<QByteArray> pdf(const QString& title) const;

    QSize pageSize() const;
    int count() const { return int(pages_.size()); }
    void paint(QPainter& painter, int page) const;
    /// The page of a heading, and how far down it stands.
    std::optional<std::pair<int, double>> placeOf(const QString& heading) const;

    struct Block {
        double height;
        std::function<void(QPainter&, const QRectF&)> paint;
        /// A heading stays on the page of what follows it.
        bool keepsWithNext = false;
        bool startsPage = false;
        /// Of a heading.
        QString title;
    };

private:
    void layOut(const Outline& outline);

    /// Null for another document.
    std::shared_ptr<const Report> report_;
    Paper paper_;
    QString foot_;
    std::vector<std::vector<Block>> pages_;
};

/// A `PdfMaker`.
Result<QByteArray> pdfOf(const Report& report);
/// Each scorer's agreement with the reference, by quarter and sample by sample. It names no patient.
Result<QByteArray> reliabilityPdfOf(const std::vector<AssignedSample>& samples, const Letterhead& letterhead);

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
