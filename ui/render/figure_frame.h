#pragma once

#include "core/base/common/result.h"
#include "ui/render/figure_panel.h"

namespace nightscore {

/// A figure for a paper: panels at a printed width, with type of a printed size.
struct FigureFrame {
    static constexpr double columnMm = 85;
    static constexpr double pageMm = 180;

    QString title;
    FigurePanels panels;
    double widthMm = columnMm;
    double typePoints = 8;
    bool statesFindings = true;

    /// At 96 to the inch.
    QSize size() const;
    /// On white paper, from the painter's origin.
    void paint(QPainter& painter) const;
    /// As PDF, SVG, or PNG with 600 dots to the inch.
    Result<> save(const QString& path) const;
};

} // namespace nightscore
