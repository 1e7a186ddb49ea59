#include "ui/render/chart_polar.h"

#include "core/base/common/result.h"

#include <QtMath>

namespace nightscore {
namespace {

QPointF polarPoint(const QRectF& disc, double degrees, double strength) {
    const double angle = qDegreesToRadians(degrees);
    return disc.center() + strength * disc.width() / 2 * QPointF(std::cos(angle), -std::sin(angle));
}

QRectF discAround(QPointF middle, double radius) {
    return {middle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

void paintPolarGrid(QPainter& painter, const QRectF& disc, const QRectF& box, const Theme& theme) {
    const double line = QFontMetricsF(painter.font()).height();
    painter.setPen(QPen(theme.grid, 1));
    painter.drawEllipse(discAround(disc.center(), disc.width() / 4));
    for (const int degrees : {0, 90})
        painter.drawLine(polarPoint(disc, degrees, 1), polarPoint(disc, degrees, -1));
    painter.setPen(QPen(theme.muted, 0.8));
    painter.drawEllipse(disc);
    const double side = disc.left() - box.left() - 4;
    const double top = disc.center().y() - line;
    painter.drawText(QRectF(disc.right() + 4, top, side, 2 * line), Qt::AlignLeft | Qt::TextDontClip,
                     "0°\n" + Tr::tr("peak"));
    painter.drawText(QRectF(box.left(), top, side, 2 * line), Qt::AlignRight | Qt::TextDontClip,
                     "180°\n" + Tr::tr("trough"));
    drawLabel(painter, {box.left(), disc.top() - line, box.width(), line}, "90°", theme.muted,
              Qt::AlignCenter);
    drawLabel(painter, {box.left(), disc.bottom(), box.width(), line}, "−90°", theme.muted, Qt::AlignCenter);
}

void paintWedges(QPainter& painter, const QRectF& disc, const std::vector<double>& phases,
                 const Theme& theme) {
    constexpr int wedgeDegrees = 20;
    constexpr int stepsPerDegree = 16;
    std::array<int, 360 / wedgeDegrees> counts{};
    for (const double phase : phases)
        ++counts[std::size_t((qRadiansToDegrees(phase) + 360) / wedgeDegrees) % counts.size()];
    painter.setPen(QPen(theme.paper, 0.8));
    painter.setBrush(withAlpha(theme.muted, 0.3));
    for (int wedge = 0; wedge < std::ssize(counts); ++wedge)
        if (counts[wedge] > 0)
            painter.drawPie(
                discAround(disc.center(),
                           disc.width() / 2 * std::sqrt(double(counts[wedge]) / std::ranges::max(counts))),
                wedge * wedgeDegrees * stepsPerDegree, wedgeDegrees * stepsPerDegree);
}

} // namespace

FigurePanel::Paint PolarChart::painting() const {
    return [chart = *this](QPainter& painter, const QRectF& box, const Theme& theme, NightSpots& spots) {
        const double line = QFontMetricsF(painter.font()).height();
        const QRectF disc = discAround(
            box.center(), std::max(line, std::min(box.height() / 2 - line - 2, box.width() / 2 - 3 * line)));
        paintPolarGrid(painter, disc, box, theme);
        paintWedges(painter, disc, chart.phases, theme);
        for (const Point& point : chart.points) {
            const QPointF place = polarPoint(disc, point.degrees, point.strength);
            if (point.mark.shape == Mark::Shape::line) {
                painter.setPen(point.mark.penOn(theme));
                painter.drawLine(disc.center(), place);
            }
            point.mark.paintAt(painter, place, theme);
            if (point.spot)
                spots.emplace_back(*point.spot).box = discAround(place, 5);
        }
    };
}

} // namespace nightscore
