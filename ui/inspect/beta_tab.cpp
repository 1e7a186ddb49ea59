#include "core/staging/inspect/traces.h"
#include "ui/inspect/inspect_tab.h"

namespace nightscore {

namespace {

class BetaTab final : public InspectTab {
public:
    explicit BetaTab(const Inspection& inspection)
        : InspectTab(inspection, Tr::tr("β and γ"),
                     Tr::tr("β and γ are not the EEG bands of those names: they say how steeply the EEG's "
                            "power falls with frequency, which rises as sleep deepens.")) {
        addNamed(controls(), model_);
        for (Plot* plot : {beta_, gamma_, gate_}) {
            plot->zoomAlongEpochs(std::ssize(study().hypnogram()));
            plot->axisRect()->setMinimumMargins(
                {4 * fontMetrics().height(), 4, 3 * fontMetrics().height(), 4});

            plot->yAxis->ticker()->setTickCount(3);
            body()->addWidget(plot, plot == gamma_ ? 2 : 3);
            connect(plot->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
                    [this](const QCPRange& range) {
                        for (Plot* other : {beta_, gamma_, gate_}) {
                            other->xAxis->setRange(range);
                            other->replot(QCustomPlot::rpQueuedReplot);
                        }
                    });
            connect(plot, &QCustomPlot::mouseDoubleClick, this, [this, plot](const QMouseEvent* event) {
                study().moveTo({std::lround(plot->xAxis->pixelToCoord(event->position().x())) - 1});
            });
            connect(&study(), &Study::cursorChanged, plot,
                    [this, plot] { plot->markEpoch(study().cursor()); });
        }
        beta_->legend->setVisible(true);
        body()->setSpacing(0);
        body()->setStretch(0, 6);
        QBoxLayout* summaries =
            boxOf(QBoxLayout::LeftToRight, {measuredByStage_, predictedByStage_, gammaByStage_, recovery_});
        summaries->setSpacing(0);
        body()->addLayout(summaries, 6);
    }

private:
    PerEpoch<float> traceOf(const QString& name) const {
        return run_ && run_->traces.contains(name) ? run_->traces.at(name) : PerEpoch<float>();
    }

    void refresh() override {
        offerModels(*model_, {"rgflow"}, [](const Staging& run) { return run.traces.contains("gamma"); });
        run_ = inspection().runs.of(model_->currentText());
        const auto& spectra = inspection().analysis.spectra();
        const PerEpoch<float> measured = spectra ? betaOf(*spectra) : PerEpoch<float>();
        const Theme theme = beta_->restart();
        beta_->addTrace(measured, Tr::tr("measured"), theme.ink);
        QCPGraph* poor = beta_->addTrace(spectra ? betaOf(*spectra, false) : PerEpoch<float>(),
                                         Tr::tr("poor fit"), theme.warning);
        poor->setLineStyle(QCPGraph::lsNone);
        poor->setScatterStyle({QCPScatterStyle::ssCross, theme.warning, 4});
        beta_->addTrace(traceOf("beta_predicted"), Tr::tr("predicted"), theme.accent);
        addHypnogram();
        gamma_->restart();
        gamma_->addTrace(traceOf("gamma"), {}, theme.accent);
        gate_->restart();
        gate_->addTrace(traceOf("gate"), {}, theme.muted);
        for (Plot* plot : {beta_, gamma_, gate_}) {
            plot->fitValues();
            plot->markEpoch(study().cursor());
        }
        const PerEpoch<float> predicted = traceOf("beta_predicted");
        showByStage(*measuredByStage_, run_ ? whereKnown(measured, predicted) : measured);
        showByStage(*predictedByStage_, whereKnown(predicted, measured));
        showByStage(*gammaByStage_, whereKnown(traceOf("gamma"), measured));
        showRecovery(Recovery::of(measured, traceOf("beta_predicted")));
        say(run_ ? Tr::tr("β is measured, and γ is the model's own form of it. Boxes show the quartiles of "
                          "the epochs that "
                          "have both, and whiskers 5% to 95%.")
                 : inspection().runs.statusOf(model_->currentText()));
    }

    /// Behind the traces, on the right axis, with W at the top.
    void addHypnogram() {
        constexpr std::array fromBottom{Stage::n3, Stage::n2, Stage::n1, Stage::rem, Stage::wake};
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (std::size_t level = 0; level < fromBottom.size(); ++level)
            ticker->addTick(double(level), nameOf(fromBottom[level]));
        PerEpoch<float> levels;
        for (const Stage stage : study().hypnogram())
            levels.push_back(stage == Stage::unscored
                                 ? NAN
                                 : float(std::ranges::find(fromBottom, stage) - fromBottom.begin()));
        QCPGraph* line = beta_->addTrace(levels, Tr::tr("Stage"), withAlpha(Theme::of(palette()).muted, 0.7));
        line->setValueAxis(beta_->yAxis2);
        line->setLineStyle(QCPGraph::lsStepCenter);
        line->setLayer("grid");
        beta_->yAxis2->setVisible(true);
        beta_->yAxis2->setTicker(ticker);
        beta_->yAxis2->setRange(-0.3, stageCount + 0.3);
    }

    QString modelNames() const override { return figureNameOf(run_.get()); }

    void showByStage(Plot& plot, const PerEpoch<float>& values) const {
        const Theme theme = plot.restart();
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const Stage stage : scoredStages) {
            ticker->addTick(int(stage), nameOf(stage));
            const auto spread = spreadIn(values, study().hypnogram(), stage);
            if (!spread)
                continue;
            auto* box = new QCPStatisticalBox(plot.xAxis, plot.yAxis);
            box->addData(int(stage), (*spread)[0], (*spread)[1], (*spread)[2], (*spread)[3], (*spread)[4]);
            box->setBrush(colourOf(stage));
            box->setPen(Qt::NoPen);
            box->setWhiskerPen(theme.muted);
            box->setWhiskerBarPen(theme.muted);
            box->setMedianPen(QPen(theme.ink, 2));
        }
        plot.xAxis->setTicker(ticker);
        plot.xAxis->setRange(-0.6, stageCount - 0.4);
        plot.fitValues();
    }

    void showRecovery(const Recovery& recovery) {
        const Theme theme = recovery_->restart();
        recovery_->addPoints({recovery.measured.begin(), recovery.measured.end()},
                             {recovery.predicted.begin(), recovery.predicted.end()}, {}, theme.accent);
        recovery_->rescaleAxes();
        const QCPRange range = recovery_->xAxis->range().expanded(recovery_->yAxis->range());
        recovery_->xAxis->setRange(range);
        recovery_->yAxis->setRange(range);
        QCPGraph* identity = recovery_->addGraph();
        identity->setData({range.lower, range.upper}, {range.lower, range.upper});
        identity->setPen(QPen(theme.muted, 1, Qt::DashLine));
        const auto rSquared = recovery.rSquared();
        recovery_->xAxis->setLabel(
            Tr::tr("Measured β") +
            (rSquared ? QString("   (R² = %1)").arg(QLocale().toString(*rSquared, 'f', 2)) : QString()));
    }

    QByteArray table() const override {
        const auto& spectra = inspection().analysis.spectra();
        return traceTable(spectra ? *spectra : NightSpectra(), run_.get(), study().hypnogram());
    }

    std::shared_ptr<const Staging> run_;
    QComboBox* model_ = comboBox(Tr::tr("Model"), {}, [this] { invalidate(); });
    Plot* beta_ = exportable(new Plot("β", {}, "β"));
    Plot* gamma_ = exportable(new Plot("γ", {}, "γ"));
    Plot* gate_ = exportable(new Plot(Tr::tr("Entropy gate"), Tr::tr("Epoch"), Tr::tr("Gate")));
    Plot* measuredByStage_ = exportable(new Plot(Tr::tr("Measured β"), {}, Tr::tr("Measured β")));
    Plot* predictedByStage_ = exportable(new Plot(Tr::tr("Predicted β"), {}, Tr::tr("Predicted β")));
    Plot* gammaByStage_ = exportable(new Plot(Tr::tr("γ by stage"), {}, "γ"));
    Plot* recovery_ = exportable(new Plot(Tr::tr("Predicted against measured β"), {}, Tr::tr("Predicted β")));
};

} // namespace

QWidget* betaTab(const Inspection& inspection) {
    return new BetaTab(inspection);
}

} // namespace nightscore
