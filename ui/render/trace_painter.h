#pragma once

#include "ui/render/signal_painter.h"

namespace nightscore {

/// From a row's values to heights on the page.
class RowHeights {
public:
    RowHeights(const PaneLayout& layout, const PaneContent& content, std::size_t row);

    double of(double value) const {
        return middle_ + perSpan_ * std::clamp((value - scale_.centre) / scale_.span, -reach_, reach_);
    }

private:
    RowScale scale_;
    double middle_;
    double perSpan_;
    /// In rows, to either side.
    double reach_;
};

QColor colourOf(const MontageRow& row, const Theme& theme);

/// As pixels on the screen, and as lines on paper and in saved pages.
void paintTraces(QPainter& painter, const PaneLayout& layout, const PaneContent& content, const Theme& theme);

/// The screen's traces on a clear ground, as large as the plot. Safe on any thread.
QImage traceLayerOf(const PaneLayout& layout, const PaneContent& content, const Theme& theme,
                    double pixelRatio);

} // namespace nightscore
