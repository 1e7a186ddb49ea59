#pragma once

#include "core/report/report.h"

#include <QPainter>

namespace nightscore {

/// A report laid out on A4 pages, in pixels of 1/96 inch. The window and the PDF draw the same pages.
class ReportPages {
public:
    static constexpr QSize pageSize{794, 1123};

    explicit ReportPages(Report report);

    const Report& report() const { return *report_; }
    int count() const { return int(pages_.size()); }
    void paint(QPainter& painter, int page) const;
    /// Whole or not at all.
    Result<> savePdf(const QString& path) const;

    struct Block {
        double height;
        std::function<void(QPainter&, const QRectF&)> paint;
        /// A heading stays on the page of what follows it.
        bool keepsWithNext = false;
    };

private:
    std::shared_ptr<const Report> report_;
    std::vector<std::vector<Block>> pages_;
};

/// Name, ID and date, as far as they are known.
QString patientLine(const Patient& patient, const StartClock& start);

/// The night's picture by itself, as PNG, SVG or PDF.
Result<> saveHypnogramPicture(const QString& path, const Report& report);

} // namespace nightscore
