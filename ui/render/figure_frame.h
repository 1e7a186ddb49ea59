#pragma once

#include "ui/render/theme.h"

namespace nightscore {

struct LegendEntry {
    QString text;
    QColor colour;
};

std::vector<LegendEntry> stageLegend();

/// What lets an exported figure stand by itself.
struct FigureFrame {
    QSize size{960, 540};
    /// What it shows, and of which model.
    QString title;
    std::vector<LegendEntry> legend;

    /// Paints the title and the legend, and returns the room that is left.
    QRect paint(QPainter& painter, const Theme& theme) const;
};

} // namespace nightscore
