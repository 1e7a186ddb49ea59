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

/// Of each column's longest word, since headings are broken between words.
std::vector<double> leastWidthsOf(const std::vector<QStringList>& rows, const QFontMetricsF& metrics) {
    std::vector<double> widths(rows.front().size());
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            for (const QString& word :
                 &row == rows.data() ? row[column].split(' ') : QStringList(row[column]))
                widths[column] = std::max(widths[column], metrics.horizontalAdvance(word) + 4);
    return widths;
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

FigurePanel tablePanel(const QString& title, const std::vector<QStringList>& rows) {
    constexpr double headingHeight = 2.4 * stripLine;
    constexpr double rowHeight = 0.9 * stripLine;
    const auto paint = [rows](QPainter& painter, const QRectF& box, const Theme& theme, NightSpots&) {
        constexpr double widestGap = 70;
        const std::vector<double> widths = leastWidthsOf(rows, QFontMetricsF(painter.font()));
        const double least = std::reduce(widths.begin(), widths.end());
        const double scale = std::min(1.0, box.width() / least);
        const double gap = std::clamp((box.width() - least) / double(widths.size()), 0.0, widestGap);
        painter.translate(box.topLeft());
        painter.scale(scale, scale);
        QRectF cell;
        for (const QStringList& row : rows) {
            const bool isHeading = &row == rows.data();
            cell = {0, cell.bottom(), 0, (isHeading ? headingHeight : rowHeight) / scale};
            painter.setPen(isHeading ? theme.muted : theme.ink);
            for (qsizetype column = 0; column < row.size(); ++column) {
                cell = {cell.topRight(), QSizeF(widths[column] + gap, cell.height())};
                painter.drawText(cell,
                                 int((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignBottom) |
                                     Qt::TextWordWrap,
                                 row[column]);
            }
            painter.fillRect(QRectF(0, cell.bottom(), cell.right(), 0.5), theme.grid);
        }
    };
    return {.title = title,
            .height = headingHeight + rowHeight * double(rows.size() - 1) + 4,
            .isWide = true,
            .paint = paint};
}

} // namespace nightscore
