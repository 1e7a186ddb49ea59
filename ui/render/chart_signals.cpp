#include "ui/render/chart_signals.h"

#include "core/base/common/result.h"
#include "ui/render/chart_axis.h"

#include <QLocale>

namespace nightscore {
namespace {

constexpr double signalRowHeight = 48;

void paintSamples(QPainter& painter, const QRectF& row, const PaneContent& content, std::size_t lead) {
    const PageTrace& trace = content.page.traces[lead];
    const RowScale& scale = content.scales[lead];
    const double rateHz = content.leads[lead].lead.rateHz();
    const double down = content.leads[lead].row.negativeUp ? row.height() : -row.height();
    const TimeRange range = content.page.range;
    QPolygonF line;
    for (std::size_t i = 0; i < trace.samples.size(); ++i) {
        const double share = ((double(trace.first.index) + double(i)) / rateHz - toSeconds(range.start)) /
                             toSeconds(range.length());
        if (std::isnan(trace.samples[i]))
            painter.drawPolyline(std::exchange(line, {}));
        else if (share >= 0 && share <= 1)
            line << QPointF(row.left() + share * row.width(),
                            row.center().y() +
                                down * std::clamp((trace.samples[i] - scale.centre) / scale.span, -1.0, 1.0));
    }
    painter.drawPolyline(line);
}

void paintScaleBar(QPainter& painter, const QRectF& box, double span, const Theme& theme) {
    const std::vector<ChartTick> steps = ChartAxis{.lowest = 0, .highest = span}.ticks(3);
    if (steps.size() < 2)
        return;
    const double height = box.height() * steps[1].value / span;
    painter.fillRect(QRectF(box.left() + 3, box.center().y() - height / 2, 1.2, height), theme.ink);
    drawLabel(painter, box.adjusted(7, 0, 0, 0), steps[1].text + " µV", theme.muted);
}

} // namespace

FigurePanel signalsPanel(const QString& title, const std::shared_ptr<const PaneContent>& content) {
    const auto paint = [content](QPainter& painter, const QRectF& box, const Theme& theme, NightSpots&) {
        painter.setFont(scaledFont(painter.font(), 0.9));
        const QFontMetricsF metrics(painter.font());
        const double line = metrics.height();
        const bool hasBars = std::ranges::any_of(
            content->leads, [](const ShownLead& one) { return one.lead.isInMicrovolts(); });
        const QRectF plot = box.adjusted(
            line / 2, 0, hasBars ? -metrics.horizontalAdvance("500 µV") - 9 : -line, -1.4 * line);
        const ChartAxis seconds{.lowest = 0, .highest = toSeconds(content->page.range.length())};
        for (const ChartTick& tick : seconds.ticks(6)) {
            const double x = plot.left() + plot.width() * seconds.shareOf(tick.value);
            painter.fillRect(QRectF(x - 0.3, plot.top(), 0.6, plot.height()), theme.grid);
            drawLabel(painter, {x - 2 * line, plot.bottom(), 4 * line, 1.4 * line},
                      tick.value == seconds.highest ? tick.text + " s" : tick.text, theme.muted,
                      Qt::AlignCenter);
        }
        const double pitch = plot.height() / double(content->leads.size());
        for (std::size_t lead = 0; lead < content->leads.size(); ++lead) {
            const ShownLead& shown = content->leads[lead];
            const QRectF row(plot.left(), plot.top() + pitch * double(lead) + line, plot.width(),
                             pitch - line);
            painter.setPen(QPen(theme.ink, 0.4));
            paintSamples(painter, row, *content, lead);
            drawLabel(painter, {row.left() + 2, row.top() - line, row.width(), line}, shown.row.label,
                      theme.muted);
            if (shown.lead.isInMicrovolts())
                paintScaleBar(painter, {row.topRight(), QPointF(box.right(), row.bottom())},
                              content->scales[lead].span, theme);
        }
    };
    const bool isNegativeUp =
        std::ranges::any_of(content->leads, [](const ShownLead& one) { return one.row.negativeUp; });
    return {.title = title,
            .finding = isNegativeUp ? Tr::tr("EEG and EOG are drawn negative up.") : QString(),
            .height = 50 + signalRowHeight * double(content->leads.size()),
            .isWide = true,
            .paint = paint};
}

} // namespace nightscore
