#include "core/base/common/propagate.h"
#include "core/staging/inspect/kernel.h"
#include "ui/inspect/inspect_tab.h"

namespace nightscore {

namespace {

class RandomAttentionTab final : public InspectTab {
public:
    explicit RandomAttentionTab(const Inspection& inspection)
        : InspectTab(
              inspection, Tr::tr("Random attention"),
              Tr::tr(
                  "The head ra blends each epoch with those around it, and has learned nothing about how.")) {
        for (QSpinBox* box : {window_, draw_}) {
            addNamed(controls(), box);
            connect(box, &QSpinBox::valueChanged, this, &LazyWidget::invalidate);
        }
        body()->addWidget(canvas_, 1);
        body()->addWidget(figures_);
        QBoxLayout* pair = boxOf(QBoxLayout::LeftToRight, {});
        for (const QString& name : {Tr::tr("Mean kernel over 256 draws"), Tr::tr("Two-term fit")}) {
            Plot* plot = exportable(new Plot(name, name, Tr::tr("Epoch")));
            maps_.push_back(addHeatMap(*plot, {}));
            plots_.push_back(plot);
            pair->addWidget(plot);
            // An empty heat map would look like data.
            plot->hide();
        }
        body()->addLayout(pair, 1);
        connect(&study(), &Study::cursorChanged, this, &LazyWidget::invalidate);
    }

private:
    struct Request {
        int window = 0;
        int draw = 0;
        Epoch centre;
        QStringList leads;
        bool operator==(const Request&) const = default;
    };
    struct Answer {
        Hypnogram stages;
        Result<KernelFit> fit;
        QString model;
    };

    void refresh() override {
        say(Tr::tr("These weights come from a random draw. They are no learned reason.") + ' ' +
            Tr::tr("Over many draws they act as a plain average of the window (C0) plus a pull towards "
                   "similar epochs (C1). Change the draw to see how little depends on it."));
        const Request request{window_->value(), draw_->value(), study().cursor(),
                              inspection().analysis.chosenLeads()};
        if (request != asked_)
            ask(request);
        const auto alone = inspection().runs.of("none");
        if (!answer_ || !alone)
            return;
        auto rows = namedHypnogramRows("none", alone->stages);
        std::ranges::move(namedHypnogramRows("ra", answer_->stages,
                                             [alone, stages = answer_->stages](Epoch epoch) {
                                                 return alone->stages[epoch] == stages[epoch]
                                                            ? QColor()
                                                            : colourOf(Stage::unscored);
                                             }),
                          std::back_inserter(rows));
        canvas_->setRows(std::move(rows));
        if (answer_->fit)
            showFit(*answer_->fit);
        else
            figures_->setText(answer_->fit.error().message);
    }

    void ask(const Request& request) {
        asked_ = request;
        // A request that is under way is left to finish, since cancelling it would restart the helper.
        if (job_.isRunning()) {
            asked_ = {};
            return;
        }
        const Analysis& analysis = inspection().analysis;
        job_.start(
            [request, &nn = analysis.nn(), readLeads = analysis.leadReader(),
             device =
                 inspection().workspace.preferences().device](const Progress& progress) -> Result<Answer> {
                ASSIGN_OR_RETURN(const Model model, openModel("ra"));
                ASSIGN_OR_RETURN(const auto leads, readLeads(model.input, progress));
                ASSIGN_OR_RETURN(
                    const Staging staging,
                    Stager(nn, model, {device, false, request.window, request.draw}).stage(leads, progress));
                return Answer{
                    staging.stages,
                    fitKernel(nn, model, leads.front(), request.centre, request.window, 256, progress),
                    figureNameOf(&staging)};
            },
            [this](Result<Answer> answer) {
                if (answer)
                    answer_ = std::move(*answer);
                else
                    figures_->setText(answer.error().message);
                invalidate();
            });
    }

    void showFit(const KernelFit& fit) {
        const QLocale locale;
        figures_->setText(Tr::tr("Around the cursor:  C0 = %1,  C1 = %2,  R² = %3")
                              .arg(locale.toString(fit.c0, 'g', 3), locale.toString(fit.c1, 'g', 3),
                                   locale.toString(fit.rSquared, 'f', 3)));
        const int size = int(fit.epochs.size());
        const auto [lowest, highest] = std::ranges::minmax(fit.kernel);
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (int place = 0; place < size; place += 1 + size / 12)
            ticker->addTick(place, QString::number(numberOf(fit.epochs[place])));
        for (std::size_t side = 0; side < plots_.size(); ++side) {
            const std::vector<double>& values = side == 0 ? fit.kernel : fit.fitted;
            maps_[side]->data()->setSize(size, size);
            maps_[side]->data()->setRange({0, size - 1.0}, {0, size - 1.0});
            for (int cell = 0; cell < size * size; ++cell)
                maps_[side]->data()->setCell(cell / size, cell % size, values[cell]);
            maps_[side]->setDataRange({lowest, highest});
            for (QCPAxis* axis : {plots_[side]->xAxis, plots_[side]->yAxis}) {
                axis->setRange(-0.5, size - 0.5);
                axis->setTicker(ticker);
            }
            plots_[side]->show();
            plots_[side]->applyTheme(Theme::of(palette()));
            plots_[side]->replot(QCustomPlot::rpQueuedReplot);
        }
    }

    QString modelNames() const override { return answer_ ? answer_->model : QString(); }

    std::vector<LegendEntry> legendOf(const QString& picture) const override {
        return picture == canvas_->accessibleName() ? stageLegend() : std::vector<LegendEntry>();
    }

    QByteArray table() const override {
        return kernelTable(answer_ ? answer_->fit.value_or(KernelFit()) : KernelFit());
    }

    QSpinBox* window_ = spinBox(Tr::tr("Window (epochs)"), 2, 64, 10);
    QSpinBox* draw_ = spinBox(Tr::tr("Draw"), 1, 9999, 1);
    NightCanvas* canvas_ = nightCanvas(Tr::tr("Hypnograms"));
    QLabel* figures_ = plainLabel({}, true);
    std::vector<Plot*> plots_;
    std::vector<QCPColorMap*> maps_;
    Request asked_;
    std::optional<Answer> answer_;
    Job job_;
};

} // namespace

QWidget* randomAttentionTab(const Inspection& inspection) {
    return new RandomAttentionTab(inspection);
}

} // namespace nightscore
