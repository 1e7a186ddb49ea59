#include "ui/inspect/attention_plot.h"

#include <QToolTip>

namespace nightscore {

/// A thin band of stage colours along one axis of a heat map.
class StageStrip {
public:
    StageStrip(Plot& plot, Qt::Orientation along, int row, int column) : rect_(new QCPAxisRect(&plot)) {
        const bool lies = along == Qt::Horizontal;
        plot.plotLayout()->addElement(row, column, rect_);
        rect_->setAutoMargins(lies ? QCP::msLeft | QCP::msRight : QCP::msTop | QCP::msBottom);
        rect_->setMargins({});
        rect_->setMinimumSize(10, 10);
        rect_->setMaximumSize(lies ? QWIDGETSIZE_MAX : 10, lies ? 10 : QWIDGETSIZE_MAX);
        rect_->setRangeDrag({});
        rect_->setRangeZoom({});
        for (QCPAxis* axis : rect_->axes())
            axis->setVisible(false);
        const QCP::MarginSides sides = rect_->autoMargins();
        QCPMarginGroup* margins =
            lies ? new QCPMarginGroup(&plot) : plot.xAxis->axisRect()->marginGroup(QCP::msTop);
        plot.xAxis->axisRect()->setMarginGroup(sides, margins);
        rect_->setMarginGroup(sides, margins);
        QCPAxis* key = rect_->axis(lies ? QCPAxis::atBottom : QCPAxis::atLeft);
        QCPAxis* value = rect_->axis(lies ? QCPAxis::atLeft : QCPAxis::atBottom);
        value->setRange(0, 1);
        QObject::connect(lies ? plot.xAxis : plot.yAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged),
                         key, qOverload<const QCPRange&>(&QCPAxis::setRange));
        for (const Stage stage : scoredStages) {
            QCPBars* bars = bars_[stage] = new QCPBars(key, value);
            bars->setWidth(1);
            bars->setPen(QPen(colourOf(stage), 0));
            bars->setBrush(colourOf(stage));
            bars->setName(nameOf(stage));
            bars->setAntialiased(false);
        }
    }

    void show(const Hypnogram& stages) const {
        for (QCPBars* bars : bars_)
            bars->data()->clear();
        for (Epoch epoch; epoch < stages.endEpoch(); ++epoch)
            if (stages[epoch] != Stage::unscored)
                bars_[stages[epoch]]->addData(double(numberOf(epoch)), 1);
    }

private:
    QCPAxisRect* rect_;
    PerStage<QCPBars*> bars_{};
};

AttentionPlot::AttentionPlot(const QString& name, std::int64_t epochs) : Plot(name, Tr::tr("Epoch"), {}) {
    plotLayout()->insertRow(0);
    plotLayout()->setRowSpacing(0);
    plotLayout()->setColumnSpacing(2);
    plotLayout()->setMargins({0, 6, 0, 0});
    xAxis->axisRect()->setMinimumMargins({4 * fontMetrics().height(), 3, 3, 3});
    map_ = addHeatMap(*this, name, 1, 2);
    above_ = std::make_unique<StageStrip>(*this, Qt::Horizontal, 0, 0);
    beside_ = std::make_unique<StageStrip>(*this, Qt::Vertical, 1, 1);
    zoomAlongEpochs(epochs);
    connect(this, &QCustomPlot::mouseMove, this, &AttentionPlot::tellValue);
}

AttentionPlot::~AttentionPlot() = default;

void AttentionPlot::show(Shown shown) {
    shown_ = std::move(shown);
    applyTheme(Theme::of(palette()));
    yAxis->setLabel(shown_.isByOffset ? Tr::tr("Epochs before and after") : Tr::tr("Epoch drawn on"));
    above_->show(shown_.stages);
    beside_->show(shown_.isByOffset ? Hypnogram() : shown_.stages);
    const QCPRange range = xAxis->range();
    const EpochRange rows{{std::int64_t(range.lower - 0.5)}, {std::int64_t(std::ceil(range.upper - 0.5))}};
    fill(shown_.map ? AttentionGrid::of(*shown_.map, shown_.attentionHead, rows, shown_.isByOffset)
                    : AttentionGrid());
    replot(QCustomPlot::rpQueuedReplot);
}

void AttentionPlot::fill(const AttentionGrid& grid) {
    map_->setVisible(!grid.cells.empty());
    if (grid.cells.empty())
        return;
    const auto centresOf = [](double first, std::int64_t step, std::int64_t count) {
        const double centre = first + double(step - 1) / 2;
        return QCPRange(centre, centre + double(step * (count - 1)));
    };
    const auto firstColumn = double(grid.firstColumn + (shown_.isByOffset ? 0 : 1));
    map_->data()->setSize(int(grid.rowCount()), int(grid.columnCount));
    map_->data()->setRange(centresOf(double(numberOf(grid.rows.first)), grid.rowStep, grid.rowCount()),
                           centresOf(firstColumn, grid.columnStep, grid.columnCount));
    for (int cell = 0; cell < std::ssize(grid.cells); ++cell)
        map_->data()->setCell(cell / int(grid.columnCount), cell % int(grid.columnCount), grid.cells[cell]);
    map_->setDataRange({0, grid.brightWeight()});
    yAxis->setRange(firstColumn - 0.5, firstColumn + double(grid.endColumn - grid.firstColumn) - 0.5);
}

void AttentionPlot::tellValue(const QMouseEvent* event) {
    const Epoch epoch = epochAtPixel(event->position().x());
    const std::int64_t value = std::lround(yAxis->pixelToCoord(event->position().y()));
    const Epoch source = shown_.isByOffset ? epoch + value : Epoch{value - 1};
    QString text;
    if (shown_.map && shown_.stages.holds(epoch) && shown_.stages.holds(source) &&
        xAxis->axisRect()->rect().contains(event->pos()))
        text = Tr::tr("Epoch %1 (%2) drew on epoch %3 (%4) with weight %5")
                   .arg(numberOf(epoch))
                   .arg(nameOf(shown_.stages[epoch]))
                   .arg(numberOf(source))
                   .arg(nameOf(shown_.stages[source]),
                        QLocale().toString(weightBetween(*shown_.map, shown_.attentionHead, epoch, source),
                                           'f', 3));
    QToolTip::showText(event->globalPosition().toPoint(), text, this);
}

} // namespace nightscore
