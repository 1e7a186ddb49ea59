#include "core/base/common/statistics.h"
#include "core/staging/inspect/draws.h"
#include "core/staging/inspect/kernel.h"
#include "ui/inspect/asked.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/render/chart_xy.h"

namespace nightscore {
namespace {

constexpr int kernelDraws = 256;

/// A bar for each draw. The first, which the model was trained with, is the strong one.
struct DrawBars {
    std::vector<double> values;
    int decimals = 2;

    QString rangeOfOthers(const QString& sentence) const {
        const auto [lowest, highest] = std::minmax_element(values.begin() + 1, values.end());
        return sentence.arg(figureText(*lowest, decimals), figureText(*highest, decimals));
    }
    XyChart chart(const QString& title) const {
        QStringList numbers;
        ChartSeries first{.mark = {.shape = Mark::Shape::block, .ink = &Theme::muted}, .decimals = decimals};
        ChartSeries others{.mark = {.shape = Mark::Shape::pale, .ink = &Theme::muted}, .decimals = decimals};
        for (const double value : values) {
            (numbers.isEmpty() ? first : others).points << QPointF(double(numbers.size()), value);
            numbers += QString::number(numbers.size() + 1);
        }
        return {.x = ChartAxis::ofNames(numbers, Tr::tr("Draw")),
                .y = {.title = title},
                .series = {first, others}};
    }
};

FigurePanels drawPanels(const std::vector<Draw>& draws, const Hypnogram& alone, const Hypnogram& reviewed) {
    DrawBars changed{.decimals = 0};
    DrawBars kappas;
    DrawBars own;
    for (const Draw& draw : draws) {
        changed.values.push_back(double(differencesBetween(draws.front().stages, draw.stages)));
        kappas.values.push_back(kappaBetween(reviewed, draw.stages).value_or(NAN));
        own.values.push_back(draw.ownWeight);
    }
    const FigurePanel ofChanges =
        changed.chart(Tr::tr("Epochs"))
            .panel(Tr::tr("Epochs that differ from draw 1"),
                   changed
                       .rangeOfOthers(Tr::tr(
                           "Another draw changes %1 to %2 epochs. Draw 1 itself differs from none in %3."))
                       .arg(differencesBetween(alone, draws.front().stages)));
    FigurePanel ofKappas{.title = Tr::tr("κ against the reviewed epochs"),
                         .finding = Tr::tr("It needs reviewed epochs, or an imported scoring."),
                         .height = 0};
    const auto count = std::ssize(reviewed) - std::ranges::count(reviewed, Stage::unscored);
    if (count >= fewestEpochsOfStage &&
        std::ranges::none_of(kappas.values, [](double kappa) { return std::isnan(kappa); }))
        ofKappas = kappas.chart("κ").panel(
            ofKappas.title,
            kappas
                .rangeOfOthers(
                    Tr::tr("Other draws have κ %1 to %2, draw 1 has %3, and none %4, over %5 epochs."))
                .arg(figureText(kappas.values.front(), 2),
                     figureText(kappaBetween(reviewed, alone).value_or(NAN), 2))
                .arg(count));
    return {ofChanges, ofKappas,
            own.chart(Tr::tr("Mean weight"))
                .panel(Tr::tr("Weight of an epoch on itself"),
                       own.rangeOfOthers(Tr::tr("It is %1 to %2 with other draws, and %3 with draw 1."))
                           .arg(figureText(own.values.front(), 2)))};
}

FigurePanels kernelPanels(const KernelFit& fit) {
    QStringList numbers;
    for (const Epoch epoch : fit.epochs)
        numbers += QString::number(numberOf(epoch));
    const ChartAxis epochs = ChartAxis::ofNames(numbers, Tr::tr("Epoch"));
    XyChart map{.x = epochs, .y = epochs};
    map.y.named = {epochs.named.front(), epochs.named.back()};
    const double highest = std::ranges::max(fit.kernel);
    const double mean = meanOf(fit.kernel);
    XyChart scatter{.x = {.title = Tr::tr("Fit, from the mean (%)")},
                    .y = {.title = Tr::tr("Kernel (%)")},
                    .series = {{.mark = {.shape = Mark::Shape::dot, .ink = &Theme::muted}}}};
    for (std::size_t cell = 0; cell < fit.kernel.size(); ++cell) {
        map.cells.push_back(fit.kernel[cell] / highest);
        scatter.series[0].points << 100 * QPointF(fit.fitted[cell] / mean - 1, fit.kernel[cell] / mean - 1);
    }
    FigurePanel ofKernel = map.panel(
        Tr::tr("Mean kernel over 256 draws"),
        Tr::tr("Its values span %1% of their mean, on a scale from 0.").arg(figureText(100 * fit.span(), 1)));
    ofKernel.legend = {rampUpTo(highest)};
    const QLocale locale;
    return {ofKernel,
            scatter.panel(
                Tr::tr("Two-term fit"),
                Tr::tr("A plain average (C0 = %1) and similarity (C1 = %2) explain that span with R² = %3.")
                    .arg(locale.toString(fit.c0, 'g', 3), locale.toString(fit.c1, 'g', 3),
                         figureText(fit.rSquared, 3)))};
}

class RandomAttentionTab final : public InspectTab {
public:
    explicit RandomAttentionTab(const Inspection& inspection)
        : InspectTab(
              inspection, Tr::tr("Random attention"),
              Tr::tr("The head ra blends each epoch with those around it, by projections that were drawn "
                     "once and never trained. The draw matters: the encoder was trained with draw 1 and has "
                     "learned to use it, so another draw gives other weights and other stages.")) {
        for (QSpinBox* box : {window_, count_, shown_}) {
            addNamed(controls(), box);
            connect(box, &QSpinBox::valueChanged, this, &LazyWidget::invalidate);
        }
        offerTable(Tr::tr("The kernel as CSV…"), [this] {
            return kernelTable(kernel_.value() != nullptr ? *kernel_.value() : KernelFit());
        });
        body()->addWidget(lanes(), 2);
        body()->addWidget(board(), 6);
        connect(&study(), &Study::cursorChanged, this, &LazyWidget::invalidate);
    }

private:
    void ask() {
        const Analysis& analysis = inspection().analysis;
        const StagingOptions options{.device = study().preferences().device, .window = window_->value()};
        draws_.ask(
            {window_->value(), count_->value(), analysis.chosenLeads()},
            [options, count = count_->value(), &nn = analysis.nn(),
             readLeads = analysis.leadReader()](const Progress& progress) -> Result<std::vector<Draw>> {
                ASSIGN_OR_RETURN(const Model model, openModel("ra"));
                ASSIGN_OR_RETURN(const auto leads, readLeads(model.input, progress));
                return stageWithDraws(nn, model, options, leads, count, progress);
            },
            *this);
        kernel_.ask(
            {window_->value(), study().cursor(), analysis.chosenLeads()},
            [window = window_->value(), centre = study().cursor(), &nn = analysis.nn(),
             readLeads = analysis.leadReader()](const Progress& progress) -> Result<KernelFit> {
                ASSIGN_OR_RETURN(const Model model, openModel("ra"));
                ASSIGN_OR_RETURN(const auto leads, readLeads(model.input, progress));
                return fitKernel(nn, model, leads.front(), centre, window, kernelDraws, progress);
            },
            *this);
    }

    void refresh() override {
        shown_->setMaximum(count_->value());
        ask();
        const auto alone = inspection().runs.of("none");
        const std::vector<Draw>* draws = draws_.value();
        if (draws == nullptr || !alone) {
            say(draws_.answer && !*draws_.answer ? draws_.answer->error().message
                                                 : inspection().runs.statusOf(alone ? "ra" : "none"));
            return;
        }
        const Draw& first = draws->front();
        const Draw& other = draws->at(std::min<std::size_t>(shown_->value(), draws->size()) - 1);
        const SmoothingEffect effect =
            SmoothingEffect::of(first.stages, other.stages, Hypnogram(first.stages.size(), Stage::unscored));
        lanes()->show({hypnogramsLane(
            Tr::tr("Hypnograms"),
            Tr::tr("Draw %1 differs from draw 1 in %2 epochs.").arg(other.number).arg(effect.changed()),
            {{{Tr::tr("Draw") + " 1", first.stages}},
             {{Tr::tr("Draw") + ' ' + QString::number(other.number), other.stages}, effect.effects}},
            {markOf(Effect::changed)})});
        FigurePanels panels = drawPanels(*draws, alone->stages, study().scoring().reviewed());
        if (kernel_.value() != nullptr)
            std::ranges::move(kernelPanels(*kernel_.value()), std::back_inserter(panels));
        board()->show(std::move(panels), 3);
        if (draws_.job.isRunning())
            say(inspection().runs.statusOf("ra"));
        else
            say(kernel_.answer && !*kernel_.answer ? kernel_.answer->error().message : QString());
    }

    QByteArray table() const override {
        return drawsTable(draws_.value() != nullptr ? *draws_.value() : std::vector<Draw>(),
                          study().scoring().reviewed());
    }

    QSpinBox* window_ = spinBox(Tr::tr("Window (epochs)"), 2, 64, 10);
    QSpinBox* count_ = spinBox(Tr::tr("Draws"), 2, 50, 10);
    QSpinBox* shown_ = spinBox(Tr::tr("Show draw"), 2, 50, 2);
    Asked<std::tuple<int, int, QStringList>, std::vector<Draw>> draws_;
    Asked<std::tuple<int, Epoch, QStringList>, KernelFit> kernel_;
};

} // namespace

InspectTab* randomAttentionTab(const Inspection& inspection) {
    return new RandomAttentionTab(inspection);
}

} // namespace nightscore
