#include "ui/render/cohort_panels.h"

#include <QLocale>

#include <cmath>

namespace nightscore {
namespace {

constexpr double panelLine = 20;
constexpr double panelTitle = 26;

/// A range of values along a stretch of pixels.
struct Axis {
    double lowest = INFINITY;
    double highest = -INFINITY;
    double from = 0;
    double to = 1;

    void hold(double value) {
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
    void addMargins() {
        const double margin = highest > lowest ? (highest - lowest) / 20 : 1;
        lowest -= margin;
        highest += margin;
    }
    double placeOf(double value) const { return std::lerp(from, to, (value - lowest) / (highest - lowest)); }
    /// Round values, about so many pixels apart.
    std::vector<double> ticks(double pixelsApart, double leastStep = 0) const {
        const double rough = std::max(leastStep, (highest - lowest) * pixelsApart /
                                                     std::max(pixelsApart, std::abs(to - from)));
        const double decade = std::pow(10, std::floor(std::log10(rough)));
        double step = 10 * decade;
        for (const int multiple : {5, 2, 1})
            step = rough <= multiple * decade ? multiple * decade : step;
        std::vector<double> values;
        for (auto count = std::int64_t(std::ceil(lowest / step)); double(count) * step <= highest; ++count)
            values.push_back(double(count) * step);
        return values;
    }
};

void paintPanelTitle(QPainter& painter, const QRectF& box, const QString& title, const Theme& theme) {
    const auto kept = keepState(painter);
    painter.setFont(scaledFont(painter.font(), 1, true));
    drawLabel(painter, {box.topLeft(), QSizeF(box.width(), panelTitle)}, title, theme.ink);
}

void paintTickAt(QPainter& painter, const QRectF& plot, double x, double value, const QColor& line,
                 const Theme& theme) {
    constexpr double width = 60;
    painter.fillRect(QRectF(x, plot.top(), 1, plot.height()), line);
    drawLabel(painter, {x - width / 2, plot.bottom(), width, panelLine}, QLocale().toString(value),
              theme.muted, Qt::AlignCenter);
}

QString figureText(double value, const Axis& axis) {
    constexpr double narrow = 6;
    return QLocale().toString(value, 'f', axis.highest - axis.lowest < narrow ? 2 : 1);
}

QString middleText(const Strip& strip, const Axis& axis) {
    if (!strip.centre)
        return "–";
    const QString centre = figureText(*strip.centre, axis);
    if (!strip.upper)
        return centre;
    return centre + " ± " + figureText(*strip.upper - *strip.centre, axis);
}

void paintStrip(QPainter& painter, const Strip& strip, const Axis& axis, double y, const Theme& theme,
                NightSpots& spots) {
    constexpr double radius = 3;
    constexpr double reach = 5;
    constexpr std::array offsets{0.0, -3.0, 3.0, -1.5, 1.5};
    if (strip.lower && strip.upper)
        painter.fillRect(
            QRectF(QPointF(axis.placeOf(*strip.lower), y - 7), QPointF(axis.placeOf(*strip.upper), y + 7)),
            withAlpha(strip.colour, 0.18));
    for (std::size_t count = 0; const StripPoint& point : strip.points) {
        const QPointF place(axis.placeOf(point.value), y + offsets[count++ % offsets.size()]);
        painter.setPen(point.isOutlying ? QPen(theme.warning, 2) : QPen(Qt::NoPen));
        painter.setBrush(withAlpha(strip.colour, 0.75));
        painter.drawEllipse(place, point.isOutlying ? reach : radius, point.isOutlying ? reach : radius);
        spots.push_back({.box = QRectF(place.x() - reach, place.y() - reach, 2 * reach, 2 * reach),
                         .night = point.night,
                         .epochs = {point.epoch, point.epoch + 1},
                         .text = point.name + ": " + figureText(point.value, axis)});
    }
    if (strip.centre)
        painter.fillRect(QRectF(axis.placeOf(*strip.centre) - 1, y - 8, 2, 16), theme.ink);
}

} // namespace

Epoch NightSpot::epochAt(double x) const {
    const auto step = std::int64_t((x - box.left()) / box.width() * double(epochs.count()));
    return std::clamp(epochs.first + step, epochs.first, std::max(epochs.first, epochs.end - 1));
}

CohortPanel stripPanel(const QString& title, std::vector<Strip> strips, bool showsZero) {
    const double rows = panelLine * double(strips.size());
    Axis range;
    for (const Strip& strip : strips) {
        for (const StripPoint& point : strip.points)
            range.hold(point.value);
        for (const std::optional<double>& limit : {strip.lower, strip.upper})
            if (limit)
                range.hold(*limit);
    }
    if (showsZero || range.lowest > range.highest)
        range.hold(0);
    range.addMargins();
    const auto paint = [=, strips = std::move(strips)](QPainter& painter, const QRectF& box,
                                                       const Theme& theme, NightSpots& spots) {
        constexpr double gap = 8;
        paintPanelTitle(painter, box, title, theme);
        double left = 0;
        double right = 0;
        for (const Strip& strip : strips) {
            left = std::max(left, painter.fontMetrics().horizontalAdvance(strip.label) + gap);
            right = std::max(right, painter.fontMetrics().horizontalAdvance(middleText(strip, range)) + gap);
        }
        left = std::min(left, box.width() / 3);
        const QRectF plot(box.left() + left, box.top() + panelTitle, box.width() - left - right, rows);
        Axis axis = range;
        axis.from = plot.left();
        axis.to = plot.right();
        for (const double tick : axis.ticks(45))
            paintTickAt(painter, plot, axis.placeOf(tick), tick,
                        showsZero && tick == 0 ? theme.muted : theme.grid, theme);
        QRectF line(box.left(), plot.top(), box.width(), panelLine);
        for (const Strip& strip : strips) {
            drawLabel(painter, line.adjusted(0, 0, left - line.width(), 0), strip.label, theme.ink);
            drawLabel(painter, line, middleText(strip, axis), theme.ink, Qt::AlignRight | Qt::AlignVCenter);
            paintStrip(painter, strip, axis, line.center().y(), theme, spots);
            line.translate(0, panelLine);
        }
    };
    return {.height = panelTitle + rows + panelLine + 6, .paint = paint};
}

CohortPanel spectrumPanel(const QString& title, std::vector<SpectrumCurve> curves) {
    constexpr double height = 250;
    const auto paint = [title, curves = std::move(curves)](QPainter& painter, const QRectF& box,
                                                           const Theme& theme, NightSpots&) {
        constexpr double numbers = 46;
        paintPanelTitle(painter, box, title, theme);
        const QRectF plot = box.adjusted(numbers, panelTitle, -8, -panelLine - 6);
        Axis hertz{
            .lowest = std::log10(0.5), .highest = std::log10(35), .from = plot.left(), .to = plot.right()};
        Axis power{.lowest = 0, .highest = 1, .from = plot.bottom(), .to = plot.top()};
        for (const SpectrumCurve& curve : curves)
            for (const QPointF& point : curve.points)
                power.hold(point.y());
        power.addMargins();
        for (const double hz : {1, 2, 4, 8, 13, 20, 30})
            paintTickAt(painter, plot, hertz.placeOf(std::log10(hz)), hz, theme.grid, theme);
        drawLabel(painter, {plot.left(), plot.bottom(), numbers, panelLine}, "Hz", theme.muted);
        for (const double tick : power.ticks(panelLine, 1)) {
            const double y = power.placeOf(tick);
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.grid);
            drawLabel(painter, {box.left(), y - panelLine / 2, numbers - 4, panelLine},
                      QLocale().toString(std::pow(10, tick)), theme.muted, Qt::AlignRight | Qt::AlignVCenter);
        }
        QRectF key(plot.center().x(), plot.top(), plot.width() / 2 - 14, panelLine - 4);
        for (const SpectrumCurve& curve : curves) {
            QPolygonF line;
            for (const QPointF& point : curve.points)
                line << QPointF(hertz.placeOf(std::log10(point.x())), power.placeOf(point.y()));
            painter.setPen(QPen(curve.colour, 2));
            painter.drawPolyline(line);
            painter.fillRect(QRectF(key.right() + 4, key.center().y() - 2, 10, 4), curve.colour);
            drawLabel(painter, key, curve.label, theme.ink, Qt::AlignRight | Qt::AlignVCenter);
            key.translate(0, key.height());
        }
    };
    return {.height = height, .paint = paint};
}

CohortPanel linePanel(const QStringList& cells, bool isHeading) {
    const auto paint = [cells, isHeading](QPainter& painter, const QRectF& box, const Theme& theme,
                                          NightSpots&) {
        constexpr double widest = 150;
        QRectF cell(box.topLeft(),
                    QSizeF(std::min(widest, box.width() / double(cells.size())), box.height()));
        painter.setPen(isHeading ? theme.muted : theme.ink);
        for (const QString& text : cells) {
            const Qt::Alignment side = &text == cells.data() ? Qt::AlignLeft : Qt::AlignRight;
            painter.drawText(cell, int(side | Qt::AlignBottom) | Qt::TextWordWrap, text);
            painter.fillRect(QRectF(cell.left(), cell.bottom(), cell.width(), 0.5), theme.grid);
            cell.translate(cell.width(), 0);
        }
    };
    return {.height = (isHeading ? 2.4 : 0.9) * panelLine, .isWide = true, .paint = paint};
}

} // namespace nightscore
