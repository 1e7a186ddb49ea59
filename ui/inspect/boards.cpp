#include "ui/inspect/boards.h"

#include "ui/common/widgets.h"

#include <QHelpEvent>
#include <QToolTip>

namespace nightscore {
namespace {

void paintHeading(const NightPainter& night, NightPainter::Lane lane, const NightLane& of) {
    constexpr double boardGap = 10;
    QPainter& painter = night.painter();
    const auto kept = keepState(painter);
    const QFont font = painter.font();
    const QFontMetricsF metrics(font);
    const double legend = widthOf(of.legend, metrics);
    QRectF box(6, lane.top + (lane.height - metrics.height()) / 2 + 1,
               night.scale().left + night.scale().width - 6, metrics.height());
    paintLegend(painter, box.adjusted(box.width() - legend + boardGap, 0, boardGap, 0), of.legend,
                night.theme());
    painter.setFont(scaledFont(font, 1, true));
    drawLabel(painter, box, of.title, night.theme().ink);
    box.adjust(QFontMetricsF(painter.font()).horizontalAdvance(of.title) + boardGap, 0, -legend, 0);
    painter.setFont(font);
    drawLabel(painter, box, of.finding, night.theme().ink);
}

} // namespace

LaneBoard::LaneBoard(Study& study, const QString& name) : NightCanvas(study, 6), study_(study) {
    setAccessibleName(name);
}

void LaneBoard::show(NightLanes lanes) {
    lanes_ = std::move(lanes);
    std::vector<Row> rows;
    for (const NightLane& lane : lanes_) {
        rows.push_back({.weight = 0,
                        .paint = [lane](const NightPainter& night,
                                        NightPainter::Lane place) { paintHeading(night, place, lane); },
                        .isOneLine = true});
        rows.push_back({.weight = lane.height, .paint = lane.paint});
    }
    setMinimumHeight((1 + 3 * int(lanes_.size())) * fontMetrics().height());
    setRows(std::move(rows));
    setAccessibleDescription(wordsOf(panels()));
}

FigurePanels LaneBoard::panels() const {
    FigurePanels all;
    for (const NightLane& lane : lanes_)
        all.push_back(lane.panel(view(), study_.recording()->start()));
    return all;
}

bool LaneBoard::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return NightCanvas::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Time time = scale().timeAt(help->x());
    QString text;
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        const NightPainter::Lane heading = laneOf(2 * lane);
        const NightPainter::Lane plot = laneOf(2 * lane + 1);
        const double height = 1 - (help->y() - plot.top) / plot.height;
        // A narrow window shortens the findings.
        if (help->y() >= heading.top && help->y() < plot.top)
            text = lanes_[lane].finding;
        else if (height > 0 && height < 1 && view().contains(time) && lanes_[lane].valueAt)
            text = lanes_[lane].valueAt(epochAt(time), height,
                                        {epochAt(view().start), epochAt(view().end - Time(1)) + 1});
    }
    QToolTip::showText(help->globalPos(), plainTip(text), this);
    return true;
}

PanelBoard::PanelBoard(const QString& name) {
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PanelBoard::show(FigurePanels panels, int columns) {
    panels_ = std::move(panels);
    columns_ = columns;
    setAccessibleDescription(wordsOf(panels_));
    update();
}

void PanelBoard::paintEvent(QPaintEvent* /*event*/) {
    constexpr double margin = 6;
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    painter.fillRect(rect(), theme.paper);
    painter.setFont(scaledFont(font(), 0.86));
    const std::vector<PanelRow> rows = PanelRow::of(panels_, columns_);
    QRectF box(margin, 0, width() - 2 * margin, height() / double(std::max<std::size_t>(1, rows.size())));
    NightSpots unused;
    for (const PanelRow& row : rows) {
        row.paint(painter, box, theme, unused);
        box.translate(0, box.height());
    }
}

QString wordsOf(const FigurePanels& panels) {
    QStringList lines;
    for (const FigurePanel& panel : panels)
        if (!panel.title.isEmpty())
            lines += panel.title + ": " + panel.finding;
    return lines.join('\n');
}

} // namespace nightscore
