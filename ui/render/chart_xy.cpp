#include "ui/render/chart_xy.h"

namespace nightscore {
namespace {

bool isBars(const ChartSeries& series) {
    return !series.isArea &&
           (series.mark.shape == Mark::Shape::block || series.mark.shape == Mark::Shape::pale);
}

XyChart withRanges(XyChart chart) {
    ChartAxis x = chart.x;
    ChartAxis y = chart.y;
    for (const ChartSeries& series : chart.series)
        for (const QPointF& point : series.points) {
            x.hold(point.x());
            y.hold(series.decimals ? 1.12 * point.y() : point.y());
            if (isBars(series))
                y.hold(0);
        }
    for (const ChartBox& box : chart.boxes)
        for (const double value : box.spread)
            y.hold(value);
    if (!(chart.x.highest > chart.x.lowest))
        chart.x = x.withMargins();
    if (!(chart.y.highest > chart.y.lowest))
        chart.y = y.withMargins();
    return chart;
}

class ChartPainter {
public:
    ChartPainter(QPainter& painter, const XyChart& chart, const Theme& theme)
        : painter_(painter), chart_(chart), theme_(theme), metrics_(painter.font()),
          line_(metrics_.height()) {}

    void paint(const QRectF& box, NightSpots& spots) {
        constexpr double reach = 5;
        paintAxes(box);
        if (!(plot_.width() > 0 && plot_.height() > 0))
            return;
        paintCells();
        for (const ChartBox& one : chart_.boxes)
            paintBox(one);
        for (const ChartSeries& series : chart_.series)
            paintSeries(series);
        for (NightSpot spot : chart_.spots) {
            spot.box = {placeOf(spot.box.center()) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
            spots.push_back(spot);
        }
    }

private:
    QPointF placeOf(QPointF point) const {
        return {plot_.left() + plot_.width() * chart_.x.shareOf(point.x()),
                plot_.bottom() - plot_.height() * chart_.y.shareOf(point.y())};
    }
    QRectF between(QPointF one, QPointF other) const {
        return QRectF(placeOf(one), placeOf(other)).normalized();
    }

    void paintAxes(const QRectF& box) {
        constexpr double tick = 3;
        plot_ =
            box.adjusted(0, line_ / 2, -line_ / 2, -(chart_.x.title.isEmpty() ? 1 : 2) * line_ - 2 * tick);
        if (chart_.x.isSlanted) {
            double longest = 0;
            for (const ChartTick& name : chart_.x.named)
                longest = std::max(longest, metrics_.horizontalAdvance(name.text));
            plot_.setBottom(plot_.bottom() - std::min(0.7 * longest, box.height() / 3));
        }
        const std::vector<ChartTick> rows = chart_.y.ticks(plot_.height() / (1.6 * line_));
        double numbers = 0;
        for (const ChartTick& row : rows)
            numbers = std::max(numbers, metrics_.horizontalAdvance(row.text));
        plot_.setLeft(box.left() + (chart_.y.title.isEmpty() ? 0 : line_ + tick) + numbers + 2 * tick);
        if (!chart_.cells.empty())
            plot_.setWidth(std::min(plot_.width(), 1.3 * plot_.height()));
        for (const ChartTick& row : rows) {
            const double y = placeOf({chart_.x.lowest, row.value}).y();
            painter_.fillRect(QRectF(plot_.left() - tick, y - 0.3, plot_.width() + tick, 0.6), theme_.grid);
            drawLabel(painter_, {plot_.left() - numbers - 2 * tick - 1, y - line_ / 2, numbers + 1, line_},
                      row.text, theme_.muted, Qt::AlignRight | Qt::AlignVCenter);
        }
        double taken = -INFINITY;
        for (const ChartTick& column : chart_.x.ticks(plot_.width() / (2.5 * line_))) {
            const double x = placeOf({column.value, chart_.y.lowest}).x();
            const double half = metrics_.horizontalAdvance(column.text) / 2 + 1;
            painter_.fillRect(QRectF(x - 0.4, plot_.bottom(), 0.8, tick), theme_.muted);
            if (chart_.x.isSlanted) {
                paintSlanted({x, plot_.bottom() + 2 * tick}, column.text, box.bottom() - plot_.bottom());
                continue;
            }
            if (x - half < taken || x + half > box.right() + tick)
                continue;
            drawLabel(painter_, {x - half, plot_.bottom() + tick, 2 * half, line_}, column.text, theme_.muted,
                      Qt::AlignCenter);
            taken = x + half + 1;
        }
        painter_.fillRect(QRectF(plot_.left(), plot_.bottom(), plot_.width(), 0.8), theme_.muted);
        drawLabel(painter_, {plot_.left(), plot_.bottom() + tick + line_, plot_.width(), line_},
                  chart_.x.title, theme_.ink, Qt::AlignCenter);
        const auto kept = keepState(painter_);
        painter_.translate(box.left(), plot_.center().y());
        painter_.rotate(-90);
        const double length = plot_.height() + 2 * line_;
        drawLabel(painter_, {-length / 2, 0, length, line_}, chart_.y.title, theme_.ink, Qt::AlignCenter);
    }

    void paintSlanted(QPointF end, const QString& text, double room) const {
        const auto kept = keepState(painter_);
        painter_.translate(end);
        painter_.rotate(-50);
        drawLabel(painter_, {-1.2 * room, -line_ / 2, 1.2 * room, line_}, text, theme_.muted,
                  Qt::AlignRight | Qt::AlignVCenter);
    }

    void paintCells() const {
        const auto kept = keepState(painter_);
        painter_.setRenderHint(QPainter::Antialiasing, false);
        const auto size = std::size_t(std::lround(std::sqrt(chart_.cells.size())));
        for (std::size_t cell = 0; cell < chart_.cells.size(); ++cell) {
            const std::size_t row = cell / size;
            const QPointF corner(double(cell % size) - 0.5, double(row) - 0.5);
            painter_.fillRect(between(corner, corner + QPointF(1, 1)),
                              weightColour(chart_.cells[cell], theme_));
        }
    }

    void paintBox(const ChartBox& box) const {
        constexpr double half = 0.3;
        const auto& [lowest, lower, median, upper, highest] = box.spread;
        painter_.fillRect(between({box.x, lowest}, {box.x, highest}).adjusted(-0.5, 0, 0.5, 0), theme_.muted);
        painter_.fillRect(between({box.x - half, lower}, {box.x + half, upper}), box.ink.on(theme_));
        painter_.fillRect(between({box.x - half, median}, {box.x + half, median}).adjusted(0, -0.8, 0, 0.8),
                          theme_.ink);
    }

    void paintBars(const ChartSeries& series) const {
        const QColor colour =
            withAlpha(series.mark.ink.on(theme_), series.mark.shape == Mark::Shape::pale ? 0.3 : 1);
        for (const QPointF& point : series.points) {
            const QRectF bar =
                between({point.x() - series.width / 2, 0}, {point.x() + series.width / 2, point.y()});
            painter_.fillRect(bar, colour);
            if (!series.decimals)
                continue;
            const QString text = figureText(point.y(), *series.decimals);
            const auto kept = keepState(painter_);
            // Smaller, so that figures over neighbouring bars keep apart.
            painter_.setFont(scaledFont(painter_.font(), 0.85));
            if (QFontMetricsF(painter_.font()).horizontalAdvance(text) < bar.width() / series.width)
                drawLabel(painter_, {bar.center().x() - 2 * line_, bar.top() - line_, 4 * line_, line_}, text,
                          theme_.ink, Qt::AlignCenter);
        }
    }

    void paintSeries(const ChartSeries& series) const {
        constexpr int crowd = 200;
        if (isBars(series)) {
            paintBars(series);
            return;
        }
        QPolygonF places;
        for (const QPointF& point : series.points)
            if (const QPointF place = placeOf(point); std::isfinite(place.x() + place.y()))
                places << place;
        const auto kept = keepState(painter_);
        painter_.setClipRect(plot_.adjusted(-4, -4, 4, 4), Qt::IntersectClip);
        if (series.isArea) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(withAlpha(series.mark.ink.on(theme_), 0.3));
            painter_.drawPolygon(places);
        } else if (series.mark.shape == Mark::Shape::line) {
            painter_.setPen(series.mark.penOn(theme_));
            painter_.drawPolyline(places);
        } else {
            for (const QPointF& place : std::as_const(places))
                series.mark.paintAt(painter_, place, theme_, places.size() > crowd ? 1.2 : 2.6);
        }
    }

    QPainter& painter_;
    const XyChart& chart_;
    const Theme& theme_;
    QFontMetricsF metrics_;
    double line_;
    QRectF plot_;
};

} // namespace

void XyChart::addLevel(double value, const QString& name) {
    series.push_back({.mark = {.text = name, .dashes = 1},
                      .points = QPolygonF(QList<QPointF>{{x.lowest, value}, {x.highest, value}})});
}

FigurePanel XyChart::panel(const QString& title, const QString& finding) const {
    Legend legend;
    for (const ChartSeries& one : series)
        if (!one.mark.text.isEmpty())
            legend.push_back(one.mark);
    const auto paint = [chart = std::make_shared<const XyChart>(withRanges(*this))](
                           QPainter& painter, const QRectF& box, const Theme& theme, NightSpots& found) {
        ChartPainter(painter, *chart, theme).paint(box, found);
    };
    return {.title = title, .finding = finding, .legend = legend, .paint = paint};
}

} // namespace nightscore
