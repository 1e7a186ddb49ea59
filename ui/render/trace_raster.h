#pragma once

#include <QPainter>

namespace nightscore {

/// Where to draw an image that begins at this one of the screen's pixels, counted within `area`.
QPointF placeOnScreen(const QRect& area, QPoint pixel, double pixelRatio);

/// Draws a line that runs from left to right as one vertical stroke in each column of the screen's pixels.
/// For a dense trace that is quicker than QPainter's smoothed line. Only what lies in `area` is drawn.
void rasteriseTrace(QPainter& painter, const QRect& area, const QPolygonF& line, const QColor& colour);

} // namespace nightscore
