// The epochs whose signals a report prints.

#include "ui/render/report_outline.h"
#include "ui/render/signal_painter.h"

#include <QPainterPath>

namespace nightscore {
namespace {

constexpr double labelWidth = 84;
constexpr double textHeight = 13;

class PrintedPane {
public:
    PrintedPane(QPainter& painter, const QRectF& box, const SignalPage::Pane& pane,
                const ScoringDocument& scoring)
        : painter_(painter), pane_(pane), scoring_(scoring), box_(box),
          plot_(box.adjusted(labelWidth, textHeight, 0, -textHeight)),
          scale_{pane.range, plot_.left(), plot_.width()} {}

    void paint() {
        const auto kept = keepState(painter_);
        painter_.setFont(pictureFont(8));
        paintGrid();
        const Events events = eventsWhere(scoring_.events, [this](const Event& event) {
            return event.isConfirmed() && !event.isMark() && event.range().overlaps(pane_.range) &&
                   rowOf(event);
        });
        for (const Event& event : events) {
            painter_.setPen(QPen(colourOf(event.type), 0.6));
            painter_.setBrush(withAlpha(colourOf(event.type), 0.2));
            painter_.drawRect(boxOf(event));
        }
        for (std::size_t row = 0; row < pane_.rows.size(); ++row)
            paintRow(row);
        for (const Event& event : events)
            paintTitle(event);
    }

private:
    QRectF rowBox(std::size_t row) const {
        const double height = plot_.height() / double(pane_.rows.size());
        return {plot_.left(), plot_.top() + height * double(row), plot_.width(), height};
    }

    std::optional<std::size_t> rowOf(const Event& event) const {
        auto found = std::ranges::find_if(pane_.rows, [&](const SignalPage::Row& row) {
            return !event.channel.isEmpty() && (row.source == event.channel || row.label == event.channel);
        });
        if (found == pane_.rows.end())
            found = std::ranges::find_if(
                pane_.rows, [&](const SignalPage::Row& row) { return suitsRole(event.type, row.role); });
        // Version 0.2 kept no roles with a signed report's pages.
        if (found == pane_.rows.end() && pane_.rows.front().source.isEmpty())
            return 0;
        return found == pane_.rows.end() ? std::nullopt
                                         : std::optional<std::size_t>(found - pane_.rows.begin());
    }

    QRectF boxOf(const Event& event) const {
        const QRectF row = rowBox(rowOf(event).value_or(0));
        return scale_.rectOf(event.range(), row.top(), row.height(), 2);
    }

    void paintGrid() {
        constexpr int gridLines = 6;
        for (int line = 0; line <= gridLines; ++line) {
            const Time time = pane_.range.start + pane_.range.length() * line / gridLines;
            painter_.fillRect(QRectF(scale_.xOf(time), plot_.top(), 0.5, plot_.height()), theme_.grid);
            if (line < gridLines)
                drawLabel(painter_, {scale_.xOf(time), plot_.bottom(), labelWidth, textHeight},
                          scoring_.start.textAt(time), theme_.muted);
        }
    }

    void paintRow(std::size_t index) {
        const SignalPage::Row& row = pane_.rows[index];
        const QRectF box = rowBox(index);
        const QColor colour = theme_.colourOf(row.role);
        const QRectF label(box_.left(), box.top(), labelWidth - 4, box.height());
        drawLabel(painter_, label.translated(0, row.span.isEmpty() ? 0 : -5), row.label, colour);
        drawLabel(painter_, label.translated(0, 5), row.span, theme_.muted);
        QPainterPath trace;
        bool isDrawing = false;
        for (std::size_t i = 0; i < row.heights.size(); ++i) {
            const double y = box.center().y() - box.height() * std::clamp(row.heights[i], -1.F, 1.F);
            const QPointF point(box.left() + box.width() * double(i) / double(row.heights.size()),
                                std::clamp(y, plot_.top(), plot_.bottom()));
            if (std::isnan(row.heights[i]))
                isDrawing = false;
            else if (std::exchange(isDrawing, true))
                trace.lineTo(point);
            else
                trace.moveTo(point);
        }
        painter_.strokePath(trace, QPen(colour, 0.45));
    }

    /// As on screen: never over airflow, nor over another title.
    void paintTitle(const Event& event) {
        const std::size_t row = rowOf(event).value_or(0);
        const QString text = event.title() + ' ' + Tr::tr("%1 s").arg(std::lround(toSeconds(event.duration)));
        const double width = painter_.fontMetrics().horizontalAdvance(text) + 4;
        const double top = row == 0 || isAirflow(pane_.rows[row].role) ? box_.top() : rowBox(row).top();
        const QRectF label(std::min(boxOf(event).left(), plot_.right() - width), top, width, textHeight - 2);
        if (std::ranges::any_of(titles_, [&](const QRectF& earlier) { return earlier.intersects(label); }))
            return;
        titles_.push_back(label);
        painter_.fillRect(label, withAlpha(theme_.paper, 0.8));
        drawLabel(painter_, label, text, theme_.ink, Qt::AlignCenter);
    }

    QPainter& painter_;
    const SignalPage::Pane& pane_;
    const ScoringDocument& scoring_;
    Theme theme_ = Theme::light();
    QRectF box_;
    QRectF plot_;
    TimeScale scale_;
    std::vector<QRectF> titles_;
};

} // namespace

void addSignalPages(Outline& outline, const Report& report) {
    constexpr double usualRowHeight = 50;
    // With its heading, it fits on either paper.
    constexpr double tallest = 880;
    constexpr double aroundPane = 2 * textHeight + 4;
    const ScoringDocument& scoring = report.input.scoring;
    for (const SignalPage& page : report.input.signalPages) {
        QStringList heading{Tr::tr("Epoch %1").arg(numberOf(page.epoch)),
                            scoring.start.textAt(onsetOf(page.epoch))};
        if (report.type().isStaged() && scoring.stages.holds(page.epoch))
            heading += nameOf(scoring.stages[page.epoch]);
        addText(outline, heading.join("  ·  "), Passage::Style::heading);
        double rows = 0;
        for (const SignalPage::Pane& pane : page.panes)
            rows += double(pane.rows.size());
        const double margins = aroundPane * double(page.panes.size());
        const double rowHeight = std::min(usualRowHeight, (tallest - margins) / std::max(1.0, rows));
        // Both panes are one drawing, so that they stay on one page.
        outline.emplace_back(Drawing{
            margins + rows * rowHeight, [&page, &scoring, rowHeight](QPainter& painter, const QRectF& box) {
                QRectF part(box.left(), box.top() + 4, box.width(), 0);
                for (const SignalPage::Pane& pane : page.panes) {
                    part.setHeight(2 * textHeight + rowHeight * double(pane.rows.size()));
                    if (!pane.rows.empty())
                        PrintedPane(painter, part, pane, scoring).paint();
                    part.moveTop(part.bottom() + 4);
                }
            }});
    }
}

} // namespace nightscore
