#include "ui/render/trace_raster.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace nightscore {

namespace {

struct Stroke {
    int column;
    float top;
    float bottom;
};

/// In the screen's pixels, from the top left of `area`.
std::vector<Stroke> strokesOf(const QPolygonF& line, const QRect& area, double ratio) {
    const QSize size = area.size() * ratio;
    std::vector<Stroke> strokes;
    strokes.reserve(size.width());
    QPointF last = (line.front() - area.topLeft()) * ratio;
    int column = int(std::clamp<double>(last.x(), 0, size.width()));
    const auto add = [&](double top, double bottom) {
        // A level line gets its thickness here; a steep one has it from the column's width.
        const double widening = std::max(0.0, ratio - (bottom - top) / 2) / 2;
        strokes.push_back({column++, float(std::clamp<double>(top - widening, 0, size.height())),
                           float(std::clamp<double>(bottom + widening, 0, size.height()))});
    };
    double top = last.y();
    double bottom = top;
    for (const QPointF& given : line) {
        const QPointF point = (given - area.topLeft()) * ratio;
        while (column < size.width() && point.x() >= column + 1) {
            const double border =
                last.y() + (point.y() - last.y()) * (column + 1 - last.x()) / (point.x() - last.x());
            add(std::min(top, border), std::max(bottom, border));
            top = bottom = border;
        }
        top = std::min(top, point.y());
        bottom = std::max(bottom, point.y());
        last = point;
    }
    if (column < size.width())
        add(top, bottom);
    return strokes;
}

} // namespace

QPointF placeOnScreen(const QRect& area, QPoint pixel, double pixelRatio) {
    // At a ratio such as 1.5 a corner can lie midway between two pixels, where neighbours would round apart.
    constexpr QPointF offMidway(0.1, 0.1);
    return area.topLeft() + (pixel + offMidway) / pixelRatio;
}

void rasteriseTrace(QPainter& painter, const QRect& area, const QPolygonF& line, const QColor& colour) {
    if (line.isEmpty())
        return;
    const double ratio = painter.device()->devicePixelRatioF();
    const std::vector<Stroke> strokes = strokesOf(line, area, ratio);
    constexpr int solid = 15;
    std::array<QRgb, solid + 1> shades{};
    for (int shade = 0; shade <= solid; ++shade)
        shades[shade] = qPremultiply(qRgba(colour.red(), colour.green(), colour.blue(), 16 * shade));

    // Tiles as tall as their strokes stay in the processor's cache, and leave the empty page alone.
    constexpr std::size_t tileWidth = 64;
    std::vector<QRgb> pixels;
    for (std::size_t first = 0; first < strokes.size(); first += tileWidth) {
        const auto tile = std::span(strokes).subspan(first, std::min(tileWidth, strokes.size() - first));
        const int top = int(std::ranges::min(tile, {}, &Stroke::top).top);
        const int height = int(std::ranges::max(tile, {}, &Stroke::bottom).bottom) + 1 - top;
        pixels.assign(tile.size() * height, 0);
        for (std::size_t x = 0; x < tile.size(); ++x) {
            const float from = tile[x].top - float(top);
            const float to = tile[x].bottom - float(top);
            for (int y = int(from) + 1; y < int(to); ++y)
                pixels[y * tile.size() + x] = shades[solid];
            for (const int y : {int(from), int(to)})
                pixels[y * tile.size() + x] =
                    shades[int(solid * (std::min(to, float(y + 1)) - std::max(from, float(y))))];
        }
        QImage image(reinterpret_cast<uchar*>(pixels.data()), int(tile.size()), height,
                     QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        painter.drawImage(placeOnScreen(area, {tile.front().column, top}, ratio), image);
    }
}

} // namespace nightscore
