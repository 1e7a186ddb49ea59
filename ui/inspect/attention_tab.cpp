#include "core/inspect/attention_grid.h"
#include "ui/inspect/inspect_tab.h"

#include <QToolTip>

namespace nightscore {

namespace {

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

class AttentionTab final : public InspectTab {
public:
    explicit AttentionTab(const Inspection& inspection) : InspectTab(inspection, Tr::tr("Attention")) {
        for (QComboBox* box : {head_, layer_, attentionHead_, axes_})
            addNamed(controls(), box);
        const Staging* proposal = study().proposal();
        head_->setCurrentText(proposal != nullptr && head_->findText(proposal->head) >= 0 ? proposal->head
                                                                                          : "transformer");
        plot_->plotLayout()->insertRow(0);
        plot_->plotLayout()->setRowSpacing(0);
        plot_->plotLayout()->setColumnSpacing(2);
        plot_->plotLayout()->setMargins({0, 6, 0, 0});
        plot_->xAxis->axisRect()->setMinimumMargins({3, 3, 3, 3});
        map_ = addHeatMap(*plot_, Tr::tr("Weight"), 1, 2);
        strips_ = {{*plot_, Qt::Horizontal, 0, 0}, {*plot_, Qt::Vertical, 1, 1}};
        plot_->zoomAlongEpochs(std::ssize(study().hypnogram()));
        body()->addWidget(plot_);
        body()->addWidget(stageLegend());
        connect(plot_->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
                &LazyWidget::invalidate);
        connect(&study(), &Study::cursorChanged, this, [this] { plot_->markEpoch(study().cursor()); });
        connect(plot_, &QCustomPlot::mouseMove, this, &AttentionTab::tellValue);
        connect(plot_, &QCustomPlot::plottableClick, this,
                [this](QCPAbstractPlottable*, int, const QMouseEvent* event) {
                    study().moveTo(epochAtPixel(event->position().x()));
                    this->inspection().showSignals();
                });
    }

private:
    static QLabel* stageLegend() {
        QString html;
        for (const Stage stage : scoredStages)
            html += QString("<span style='color:%1'>■</span> %2 &nbsp; ")
                        .arg(colourOf(stage).name(), nameOf(stage));
        return new QLabel(
            html +
            Tr::tr("The wheel zooms, a drag pans, and a click opens the epoch's signals.").toHtmlEscaped());
    }

    Epoch epochAtPixel(double x) const { return {std::lround(plot_->xAxis->pixelToCoord(x)) - 1}; }
    bool isByOffset() const { return axes_->currentIndex() == 0; }
    std::optional<std::int64_t> chosenHead() const {
        return attentionHead_->currentIndex() > 0 ? std::optional(attentionHead_->currentIndex() - 1)
                                                  : std::nullopt;
    }
    const AttentionMap* chosenMap() const {
        return run_ && !run_->attention.empty() ? &run_->attention[layer_->currentIndex()] : nullptr;
    }

    void takeRun(std::shared_ptr<const Staging> run) {
        run_ = std::move(run);
        layer_->clear();
        attentionHead_->clear();
        if (!run_ || run_->attention.empty())
            return;
        const std::map<QString, QString> streams{{"random", Tr::tr("random")},
                                                 {"ordinary", Tr::tr("ordinary")},
                                                 {"scale", Tr::tr("scale stream")},
                                                 {"segment", Tr::tr("within segments")},
                                                 {"night", Tr::tr("over the night")}};
        for (const AttentionMap& map : run_->attention)
            layer_->addItem(QString("%1, %2")
                                .arg(map.layer + 1)
                                .arg(streams.contains(map.stream) ? streams.at(map.stream) : map.stream));
        layer_->setCurrentIndex(int(*chooseAttention(run_->attention) - run_->attention.data()));
        attentionHead_->addItem(Tr::tr("mean"));
        for (std::int64_t head = 1; head <= run_->attention.front().headCount(); ++head)
            attentionHead_->addItem(QString::number(head));
    }

    QString caption() const {
        QStringList sentences;
        if (const auto& own = inspection().analysis.staging(); own && own->attention.empty())
            sentences += Tr::tr("The head %1 has no attention.").arg(own->head);
        if (!run_)
            sentences += inspection().runs.statusOf(head_->currentText());
        else if (chosenMap() != nullptr)
            sentences +=
                Tr::tr(
                    "Each column shows which epochs %1 drew on to stage that epoch from %2, and sums to 1.")
                    .arg(run_->head, run_->attentionLead);
        if (head_->currentText() == "ra")
            sentences += Tr::tr("These weights come from a random draw. They are no learned reason.");
        return sentences.join(' ');
    }

    void refresh() override {
        if (auto run = inspection().runs.of(head_->currentText()); run != run_)
            takeRun(std::move(run));
        say(caption());
        plot_->applyTheme(Theme::of(palette()));
        plot_->yAxis->setLabel(isByOffset() ? Tr::tr("Epochs before and after") : Tr::tr("Epoch drawn on"));
        const Hypnogram none;
        strips_[0].show(run_ ? run_->stages : none);
        strips_[1].show(run_ && !isByOffset() ? run_->stages : none);
        const QCPRange range = plot_->xAxis->range();
        const EpochRange rows{{std::int64_t(range.lower - 0.5)},
                              {std::int64_t(std::ceil(range.upper - 0.5))}};
        fill(chosenMap() != nullptr ? AttentionGrid::of(*chosenMap(), chosenHead(), rows, isByOffset())
                                    : AttentionGrid());
        plot_->markEpoch(study().cursor());
        plot_->replot(QCustomPlot::rpQueuedReplot);
    }

    void fill(const AttentionGrid& grid) {
        map_->setVisible(!grid.cells.empty());
        if (grid.cells.empty())
            return;
        const auto centresOf = [](double first, std::int64_t step, std::int64_t count) {
            const double centre = first + double(step - 1) / 2;
            return QCPRange(centre, centre + double(step * (count - 1)));
        };
        const auto firstColumn = double(grid.firstColumn + (isByOffset() ? 0 : 1));
        map_->data()->setSize(int(grid.rowCount()), int(grid.columnCount));
        map_->data()->setRange(centresOf(double(numberOf(grid.rows.first)), grid.rowStep, grid.rowCount()),
                               centresOf(firstColumn, grid.columnStep, grid.columnCount));
        for (int cell = 0; cell < std::ssize(grid.cells); ++cell)
            map_->data()->setCell(cell / int(grid.columnCount), cell % int(grid.columnCount),
                                  grid.cells[cell]);
        map_->setDataRange({0, grid.brightWeight()});
        plot_->yAxis->setRange(firstColumn - 0.5,
                               firstColumn + double(grid.endColumn - grid.firstColumn) - 0.5);
    }

    void tellValue(const QMouseEvent* event) {
        const Epoch epoch = epochAtPixel(event->position().x());
        const std::int64_t value = std::lround(plot_->yAxis->pixelToCoord(event->position().y()));
        const Epoch source = isByOffset() ? epoch + value : Epoch{value - 1};
        QString text;
        if (chosenMap() != nullptr && run_->stages.holds(epoch) && run_->stages.holds(source) &&
            plot_->xAxis->axisRect()->rect().contains(event->pos()))
            text = Tr::tr("Epoch %1 (%2) drew on epoch %3 (%4) with weight %5")
                       .arg(numberOf(epoch))
                       .arg(nameOf(run_->stages[epoch]))
                       .arg(numberOf(source))
                       .arg(nameOf(run_->stages[source]),
                            QLocale().toString(weightBetween(*chosenMap(), chosenHead(), epoch, source), 'f',
                                               3));
        QToolTip::showText(event->globalPosition().toPoint(), text, plot_);
    }

    QByteArray table() const override {
        return chosenMap() != nullptr ? attentionTable(*chosenMap(), chosenHead()) : attentionTable({});
    }

    std::shared_ptr<const Staging> run_;
    QComboBox* head_ =
        comboBox(Tr::tr("Head"), {"ra", "transformer", "rgflow", "hmha"}, [this] { invalidate(); });
    QComboBox* layer_ = comboBox(Tr::tr("Layer"), {}, [this] { invalidate(); });
    QComboBox* attentionHead_ = comboBox(Tr::tr("Attention head"), {}, [this] { invalidate(); });
    QComboBox* axes_ =
        comboBox(Tr::tr("Show"), {Tr::tr("Offset from the diagonal"), Tr::tr("Absolute epochs")},
                 [this] { invalidate(); });
    Plot* plot_ = exportable(new Plot(Tr::tr("Attention"), Tr::tr("Epoch"), {}));
    QCPColorMap* map_ = nullptr;
    std::vector<StageStrip> strips_;
};

} // namespace

QWidget* attentionTab(const Inspection& inspection) {
    return new AttentionTab(inspection);
}

} // namespace nightscore
