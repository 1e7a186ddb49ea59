#include "core/staging/inspect/traces.h"
#include "ui/inspect/findings.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/render/chart_xy.h"

namespace nightscore {
namespace {

FigurePanel boxesPanel(const QString& title, const QString& symbol, const PerEpoch<float>& values,
                       const Hypnogram& stages, const PerEpoch<float>& onSameScale = {}) {
    QStringList names;
    XyChart chart{.y = {.title = symbol}};
    for (const Stage stage : scoredStages) {
        names += nameOf(stage);
        if (const auto spread = spreadIn(values, stages, stage))
            chart.boxes.push_back({.x = double(stage), .spread = *spread, .ink = stage});
        for (const auto& spread : {spreadIn(values, stages, stage), spreadIn(onSameScale, stages, stage)})
            if (spread) {
                chart.y.hold(spread->front());
                chart.y.hold(spread->back());
            }
    }
    chart.y = chart.y.withMargins();
    chart.x = ChartAxis::ofNames(names);
    return chart.panel(title, stageRangeText(values, stages));
}

FigurePanel recoveryPanel(const Recovery& recovery) {
    ChartAxis range;
    ChartSeries points{.mark = {.shape = Mark::Shape::dot, .ink = &Theme::muted}};
    for (std::size_t i = 0; i < recovery.measured.size(); ++i) {
        points.points << QPointF(recovery.measured[i], recovery.predicted[i]);
        range.hold(recovery.measured[i]);
        range.hold(recovery.predicted[i]);
    }
    range = range.withMargins();
    XyChart chart{.x = range,
                  .y = range,
                  .series = {points,
                             {.mark = {.dashes = 1},
                              .points = QPolygonF(QList<QPointF>{{range.lowest, range.lowest},
                                                                 {range.highest, range.highest}})}}};
    chart.x.title = Tr::tr("Measured β");
    chart.y.title = Tr::tr("Predicted β");
    return chart.panel(Tr::tr("Predicted against measured β"),
                       Tr::tr("R² = %1 about the dashed identity, over %2 epochs.")
                           .arg(figureText(recovery.rSquared().value_or(NAN), 2))
                           .arg(recovery.measured.size()));
}

class BetaTab final : public InspectTab {
public:
    explicit BetaTab(const Inspection& inspection)
        : InspectTab(inspection, Tr::tr("β and γ"),
                     Tr::tr("β and γ are not the EEG bands of those names: they say how steeply the EEG's "
                            "power falls with frequency, which rises as sleep deepens.")) {
        addNamed(controls(), model_);
        addSignalsButton();
        body()->addWidget(lanes(), 5);
        body()->addWidget(board(), 4);
    }

private:
    void refresh() override {
        QStringList models{"rgflow"};
        if (const auto& staged = inspection().analysis.staging(); !traceOf(staged.get(), "gamma").empty())
            models.prepend(staged->title());
        models.removeDuplicates();
        const QString chosen = offerModels(*model_, models);
        run_ = inspection().runs.of(chosen);
        const auto& spectra = inspection().analysis.spectra();
        const Hypnogram& stages = study().hypnogram();
        const PerEpoch<float> measured = spectra ? betaOf(*spectra) : PerEpoch<float>();
        const PerEpoch<float> predicted = traceOf(run_.get(), "beta_predicted");
        const PerEpoch<float> compared = whereKnown(predicted, measured);
        NightLanes all;
        FigurePanels panels{boxesPanel(Tr::tr("Measured β"), "β", measured, stages, compared)};
        if (spectra)
            all.push_back(betaLane(*spectra, stages, predicted));
        if (run_) {
            const PerEpoch<float> gate = traceOf(run_.get(), "gate");
            all.push_back(gammaLane(*run_, spectra.get()));
            all.push_back(
                tracesLane(Tr::tr("Entropy gate"), stageRangeText(gate, stages), {{.values = gate}}));
            panels.push_back(boxesPanel(Tr::tr("Predicted β"), "β", compared, stages, measured));
            panels.push_back(boxesPanel(Tr::tr("γ by stage"), "γ",
                                        whereKnown(traceOf(run_.get(), "gamma"), measured), stages));
            panels.push_back(recoveryPanel(Recovery::of(measured, predicted)));
        }
        lanes()->show(std::move(all));
        board()->show(std::move(panels), 4);
        say(run_ ? Tr::tr("γ and predicted β are one curve on two scales, since the model predicts β from γ "
                          "alone and was trained to: they are not two findings. "
                          "Boxes show the quartiles, and whiskers 5% to 95%, of stages with ten good fits or "
                          "more.")
                 : inspection().runs.statusOf(chosen));
    }

    QByteArray table() const override {
        const auto& spectra = inspection().analysis.spectra();
        return traceTable(spectra ? *spectra : NightSpectra(), run_.get(), study().hypnogram());
    }

    std::shared_ptr<const Staging> run_;
    QComboBox* model_ = comboBox(Tr::tr("Model"), {}, [this] { invalidate(); });
};

} // namespace

InspectTab* betaTab(const Inspection& inspection) {
    return new BetaTab(inspection);
}

} // namespace nightscore
