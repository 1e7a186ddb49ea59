#include "ui/render/figure_frame.h"

#include "ui/render/picture.h"

namespace nightscore {

std::vector<LegendEntry> stageLegend() {
    std::vector<LegendEntry> legend;
    legend.reserve(stageCount);
    for (const Stage stage : scoredStages)
        legend.push_back({.text = nameOf(stage), .colour = colourOf(stage)});
    return legend;
}

QRect FigureFrame::paint(QPainter& painter, const Theme& theme) const {
    constexpr int line = 24;
    constexpr int margin = 8;
    constexpr int swatch = 10;
    const auto kept = keepState(painter);
    painter.fillRect(QRect({}, size), theme.paper);
    painter.setFont(pictureFont(14));
    drawLabel(painter, QRect(margin, 0, size.width() - 2 * margin, line), title, theme.ink);
    painter.setFont(pictureFont(12));
    int left = margin;
    int top = line;
    for (const LegendEntry& entry : legend) {
        const int width = painter.fontMetrics().horizontalAdvance(entry.text) + 3 * swatch;
        if (left + width > size.width()) {
            left = margin;
            top += line;
        }
        painter.fillRect(left, top + (line - swatch) / 2, swatch, swatch, entry.colour);
        drawLabel(painter, QRect(left + swatch + 4, top, width, line), entry.text, theme.ink);
        left += width;
    }
    top += legend.empty() ? 0 : line;
    return {0, top, size.width(), size.height() - top};
}

} // namespace nightscore
