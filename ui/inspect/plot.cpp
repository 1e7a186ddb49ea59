#include "ui/inspect/plot.h"

#include "ui/render/picture.h"

namespace nightscore {

Plot::Plot(const QString& name, const QString& xTitle, const QString& yTitle) {
    setAccessibleName(name);
    setLocale(QLocale());
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    xAxis->setLabel(xTitle);
    yAxis->setLabel(yTitle);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setMargins({4, 0, 4, 0});
    axisRect()->insetLayout()->setMargins({2, 2, 2, 2});
}

void Plot::applyTheme(const Theme& theme) {
    const QFont small = scaledFont(font(), 0.88);
    setBackground(theme.paper);
    QList<QCPAxis*> axes;
    for (QCPLayoutElement* element : plotLayout()->elements(true)) {
        if (const auto* rect = qobject_cast<QCPAxisRect*>(element))
            axes += rect->axes();
        else if (const auto* bar = qobject_cast<QCPColorScale*>(element))
            axes += bar->axis();
    }
    for (QCPAxis* axis : axes) {
        axis->setBasePen(theme.muted);
        axis->setTickPen(theme.muted);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme.muted);
        axis->setLabelColor(theme.ink);
        axis->setTickLabelFont(small);
        axis->setLabelFont(small);
        axis->grid()->setPen(QPen(theme.grid, 0));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    legend->setBrush(withAlpha(theme.paper, 0.8));
    legend->setBorderPen(Qt::NoPen);
    legend->setTextColor(theme.ink);
    legend->setFont(small);
    if (cursor_ != nullptr)
        cursor_->setPen(QPen(theme.warning, 1));
}

Theme Plot::restart() {
    const Theme theme = Theme::of(palette());
    clearPlottables();
    applyTheme(theme);
    replot(rpQueuedReplot);
    return theme;
}

QCPGraph* Plot::addTrace(const PerEpoch<float>& values, const QString& name, const QColor& colour) {
    QList<double> numbers(std::ssize(values));
    std::iota(numbers.begin(), numbers.end(), 1);
    QCPGraph* line = addGraph();
    line->setData(numbers, {values.begin(), values.end()}, true);
    line->setName(name);
    line->setPen(QPen(colour, 1));
    // Thinning would bridge the blanks.
    line->setAdaptiveSampling(false);
    return line;
}

QCPGraph* Plot::addPoints(const QList<double>& x, const QList<double>& y, const QString& name,
                          const QColor& colour) {
    QCPGraph* points = addGraph();
    points->setData(x, y);
    points->setName(name);
    points->setLineStyle(QCPGraph::lsNone);
    points->setScatterStyle({QCPScatterStyle::ssDisc, withAlpha(colour, 0.7), 3.5});
    return points;
}

void Plot::zoomAlongEpochs(std::int64_t epochs) {
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    // `axisRect()` is the first in the layout, which may be a strip above the plot.
    xAxis->axisRect()->setRangeDrag(Qt::Horizontal);
    xAxis->axisRect()->setRangeZoom(Qt::Horizontal);
    xAxis->axisRect()->setRangeZoomFactor(0.7);
    const QCPRange night(0.5, double(epochs) + 0.5);
    xAxis->setRange(night);
    connect(
        xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
        [this, night](const QCPRange& range) { xAxis->setRange(range.bounded(night.lower, night.upper)); });
}

void Plot::markEpoch(Epoch epoch) {
    if (cursor_ == nullptr) {
        cursor_ = new QCPItemStraightLine(this);
        cursor_->setLayer("overlay");
        cursor_->setClipAxisRect(xAxis->axisRect());
        cursor_->setPen(QPen(Theme::of(palette()).warning, 1));
    }
    cursor_->point1->setCoords(double(numberOf(epoch)), 0);
    cursor_->point2->setCoords(double(numberOf(epoch)), 1);
    if (isVisible())
        layer("overlay")->replot();
}

void Plot::fitValues() {
    yAxis->rescale();
    const QCPRange range = yAxis->range();
    yAxis->setRange(range.lower - range.size() / 20,
                    range.upper + range.size() / (legend->visible() ? 4 : 20));
}

Result<> Plot::save(const QString& path, const FigureFrame& frame) {
    QCPLayer* cursorLayer = layer("overlay");
    cursorLayer->setVisible(false);
    Result<> saved = savePictureOn(path, frame.size, [&](QPaintDevice& device) {
        QCPPainter painter(&device);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
        const QRect room = frame.paint(painter, Theme::of(palette()));
        painter.translate(room.topLeft());
        toPainter(&painter, room.width(), room.height());
    });
    cursorLayer->setVisible(true);
    replot();
    return saved;
}

QCPColorGradient heatGradient() {
    QCPColorGradient gradient;
    for (int stop = 0; stop <= 8; ++stop)
        gradient.setColorStopAt(stop / 8.0, heatColour(stop / 8.0));
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

QCPColorMap* addHeatMap(Plot& plot, const QString& title, int row, int column) {
    auto* bar = new QCPColorScale(&plot);
    plot.plotLayout()->addElement(row, column, bar);
    bar->setLabel(title);
    bar->setBarWidth(12);
    bar->setRangeDrag(false);
    bar->setRangeZoom(false);
    auto* margins = new QCPMarginGroup(&plot);
    plot.xAxis->axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    bar->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    auto* map = new QCPColorMap(plot.xAxis, plot.yAxis);
    map->setColorScale(bar);
    map->setGradient(heatGradient());
    map->setInterpolate(false);
    return map;
}

} // namespace nightscore
