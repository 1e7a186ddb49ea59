#include "ui/render/cohort_panels.h"

#include "ui/render/chart_axis.h"

namespace nightscore {
namespace {

constexpr double stripLine = 20;

QString middleText(const Strip& strip, const ChartAxis& axis) {
    if (!strip.centre)
        return "–";
    const QString centre = axis.textOf(*strip.centre);
    return strip.upper ? centre + " ± " + axis.textOf(*strip.upper - *strip.centre) : centre;
}

void paintStrip(QPainter& painter, const Strip& strip, const ChartAxis& axis, const QRectF& box,
                const Theme& theme, NightSpots& spots) {
    constexpr double reach = 5;
    constexpr std::array offsets{0.0, -3.0, 3.0, -1.5, 1.5};
    const auto xOf = [&](double value) { return box.left() + box.width() * axis.shareOf(value); };
    const double y = box.center().y();
    if (strip.lower && strip.upper)
        painter.fillRect(QRectF(QPointF(xOf(*strip.lower), y - 7), QPointF(xOf(*strip.upper), y + 7)),
                         withAlpha(strip.ink.on(theme), 0.3));
    for (std::size_t count = 0; const StripPoint& point : strip.points) {
        const QPointF place(xOf(point.value), y + offsets[count++ % offsets.size()]);
        Mark{.shape = Mark::Shape::dot, .ink = strip.ink}.paintAt(painter, place, theme);
        if (point.isOutlying)
            Mark{.shape = Mark::Shape::ring, .ink = &Theme::warning}.paintAt(painter, place, theme, reach);
        spots.push_back({.box = QRectF(place.x() - reach, place.y() - reach, 2 * reach, 2 * reach),
                         .night = point.night,
                         .epochs = {point.epoch, point.epoch + 1},
                         .text = point.name + ": " + axis.textOf(point.value)});
    }
    if (strip.centre)
        painter.fillRect(QRectF(xOf(*strip.centre) - 1, y - 8, 2, 16), theme.ink);
}

} // namespace

FigurePanel stripPanel(const QString& title, std::vector<Strip> strips, bool showsZero) {
    ChartAxis range;
    for (const Strip& strip : strips) {
        for (const StripPoint& point : strip.points)
            range.hold(point.value);
        for (const std::optional<double>& limit : {strip.lower, strip.upper})
            range.hold(limit.value_or(NAN));
    }
    if (showsZero)
        range.hold(0);
    const double height = stripLine * double(strips.size() + 1) + 4;
    const auto paint = [showsZero, axis = range.withMargins(), all = std::move(strips)](
                           QPainter& painter, const QRectF& box, const Theme& theme, NightSpots& spots) {
        constexpr double gap = 10;
        constexpr double tickWidth = 60;
        const QFontMetricsF metrics(painter.font());
        double left = 0;
        double right = 0;
        for (const Strip& strip : all) {
            left = std::max(left, metrics.horizontalAdvance(strip.label) + gap);
            right = std::max(right, metrics.horizontalAdvance(middleText(strip, axis)) + gap);
        }
        left = std::min(left, box.width() * 0.36);
        const double pitch = std::min(1.5 * stripLine, (box.height() - stripLine - 4) /
                                                           double(std::max<std::size_t>(1, all.size())));
        const QRectF plot(box.left() + left, box.top(), box.width() - left - right,
                          pitch * double(all.size()));
        for (const ChartTick& tick : axis.ticks(plot.width() / 45)) {
            const double x = plot.left() + plot.width() * axis.shareOf(tick.value);
            painter.fillRect(QRectF(x - 0.4, plot.top(), 0.8, plot.height()),
                             showsZero && tick.value == 0 ? theme.muted : theme.grid);
            drawLabel(painter, {x - tickWidth / 2, plot.bottom(), tickWidth, stripLine}, tick.text,
                      theme.muted, Qt::AlignCenter);
        }
        QRectF line(box.left(), plot.top(), box.width(), pitch);
        for (const Strip& strip : all) {
            drawLabel(painter, line.adjusted(0, 0, left - line.width() - 4, 0), strip.label, theme.ink);
            drawLabel(painter, line, middleText(strip, axis), theme.ink, Qt::AlignRight | Qt::AlignVCenter);
            paintStrip(painter, strip, axis, line.adjusted(left, 0, -right, 0), theme, spots);
            line.translate(0, pitch);
        }
    };
    return {.title = title, .height = height, .paint = paint};
}

FigurePanel linePanel(const QStringList& cells, bool isHeading) {
    const auto paint = [cells, isHeading](QPainter& painter, const QRectF& box, const Theme& theme,
                                          NightSpots&) {
        constexpr double widest = 150;
        constexpr double narrow = 80;
        QRectF cell(box.topLeft(),
                    QSizeF(std::min(widest, box.width() / double(cells.size())), box.height()));
        if (cell.width() < narrow)
            painter.setFont(scaledFont(painter.font(), 0.8));
        for (const QString& text : cells) {
            if (&text == cells.data() && !isHeading) {
                drawLabel(painter, cell, text, theme.ink, Qt::AlignLeft | Qt::AlignBottom);
            } else {
                painter.setPen(isHeading ? theme.muted : theme.ink);
                painter.drawText(
                    cell,
                    int((&text == cells.data() ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignBottom) |
                        Qt::TextWordWrap,
                    text);
            }
            painter.fillRect(QRectF(cell.left(), cell.bottom(), cell.width(), 0.5), theme.grid);
            cell.translate(cell.width(), 0);
        }
    };
    return {.height = (isHeading ? 2.4 : 0.9) * stripLine, .isWide = true, .paint = paint};
}

} // namespace nightscore
