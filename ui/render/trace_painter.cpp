#include "ui/render/trace_painter.h"

#include "ui/render/trace_raster.h"

#include <cmath>

namespace nightscore {
namespace {

/// One between each two gaps. Where several samples share a pixel, only their extremes are kept.
std::vector<QPolygonF> linesOf(const PaneLayout& layout, const PaneContent& content, std::size_t row,
                               double pixelRatio) {
    const PageTrace& trace = content.page.traces[row];
    const double rateHz = content.leads[row].lead.rateHz();
    const double firstX = layout.scale.xOf(fromSeconds(double(trace.first.index) / rateHz));
    const double stepX = layout.scale.width / toSeconds(layout.scale.range.length()) / rateHz;
    const auto perColumn = std::max<std::size_t>(1, std::size_t(1 / stepX / pixelRatio));
    const RowHeights heights(layout, content, row);
    std::vector<QPolygonF> lines(1);
    lines.back().reserve(qsizetype(2 * trace.samples.size() / perColumn));
    const auto add = [&](std::size_t index, float value) {
        lines.back() += QPointF(firstX + stepX * double(index), heights.of(value));
    };
    for (std::size_t first = 0; first < trace.samples.size(); first += perColumn) {
        const auto column =
            std::span(trace.samples).subspan(first, std::min(perColumn, trace.samples.size() - first));
        if (std::isnan(column.front()) || std::isnan(column.back())) {
            if (!lines.back().isEmpty())
                lines.emplace_back();
            continue;
        }
        float lowest = column.front();
        float highest = lowest;
        for (const float value : column) {
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
        }
        const bool rises = column.front() < column.back();
        add(first, rises ? lowest : highest);
        if (column.size() > 1)
            add(first + column.size() - 1, rises ? highest : lowest);
    }
    return lines;
}

void rasteriseTraces(QPainter& painter, const PaneLayout& layout, const PaneContent& content,
                     const Theme& theme) {
    for (std::size_t row = 0; row < layout.rows; ++row)
        for (const QPolygonF& line : linesOf(layout, content, row, painter.device()->devicePixelRatioF()))
            rasteriseTrace(painter, layout.plot().toAlignedRect(), line,
                           colourOf(content.leads[row].row, theme));
}

} // namespace

RowHeights::RowHeights(const PaneLayout& layout, const PaneContent& content, std::size_t row)
    : scale_(content.scales[row]), middle_(layout.row(row).center().y()),
      perSpan_(layout.row(row).height() * (content.leads[row].row.negativeUp ? 1 : -1)),
      // An oximeter that is off reads 0, which would run through the rows below.
      reach_(content.leads[row].row.role == Role::spo2 ? 0.5 : 1.5) {}

QColor colourOf(const MontageRow& row, const Theme& theme) {
    return row.colour.isEmpty() ? theme.colourOf(row.role) : QColor(row.colour);
}

void paintTraces(QPainter& painter, const PaneLayout& layout, const PaneContent& content,
                 const Theme& theme) {
    if (isOnScreen(painter)) {
        rasteriseTraces(painter, layout, content, theme);
        return;
    }
    const auto kept = keepState(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t row = 0; row < layout.rows; ++row) {
        painter.setPen(QPen(colourOf(content.leads[row].row, theme), 0.6));
        for (const QPolygonF& line : linesOf(layout, content, row, painter.device()->devicePixelRatioF()))
            painter.drawPolyline(line);
    }
}

QImage traceLayerOf(const PaneLayout& layout, const PaneContent& content, const Theme& theme,
                    double pixelRatio) {
    const QRect plot = layout.plot().toAlignedRect();
    QImage layer(plot.size() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    layer.setDevicePixelRatio(pixelRatio);
    layer.fill(Qt::transparent);
    if (QPainter painter; !layer.isNull() && painter.begin(&layer)) {
        painter.translate(-plot.topLeft());
        rasteriseTraces(painter, layout, content, theme);
    }
    return layer;
}

} // namespace nightscore
