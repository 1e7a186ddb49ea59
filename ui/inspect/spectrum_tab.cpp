#include "core/staging/inspect/traces.h"
#include "ui/inspect/findings.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/render/chart_xy.h"

#include <QFormLayout>
#include <QScrollArea>

namespace nightscore {

namespace {

XyChart spectrumChart(const NightSpectra& night) {
    const double lowest = std::max(night.binHz, night.settings.lowHz / 2);
    return {.x = ChartAxis::ofHertz(lowest, night.settings.highHz * 1.25),
            .y = {.title = Tr::tr("Density (%1/Hz)").arg(night.unit + "²"), .isLogarithmic = true}};
}

QPolygonF densityWithin(const ChartAxis& hertz, const Spectrum& spectrum, double binHz) {
    QPolygonF points;
    for (std::size_t bin = 1; bin < spectrum.density.size(); ++bin)
        if (const double hz = double(bin) * binHz;
            hz >= hertz.lowest && hz <= hertz.highest && spectrum.density[bin] > 0)
            points << QPointF(hz, spectrum.density[bin]);
    return points;
}

QString findingOf(const AperiodicFit& fit, const FitSettings& settings) {
    constexpr std::size_t mostPeaks = 3;
    QStringList sentences{Tr::tr("β is %1 and the offset %2, with an error of %3 and R² %4.")
                              .arg(figureText(fit.exponent, 2), figureText(fit.offset, 2),
                                   figureText(fit.error, 3), figureText(fit.rSquared, 2))};
    if (!fit.isGood())
        sentences += Tr::tr("The fit is poor.");
    if (settings.knee)
        sentences += std::isnan(fit.kneeHz())
                         ? Tr::tr("It has no bend, so its knee means nothing.")
                         : Tr::tr("The knee is at %1 Hz (k = %2).")
                               .arg(figureText(fit.kneeHz(), 1), figureText(fit.knee, 2));
    std::vector<Peak> peaks = fit.peaks;
    std::ranges::sort(peaks, std::greater(), &Peak::height);
    for (const Peak& peak : std::span(peaks).first(std::min(mostPeaks, peaks.size())))
        sentences += Tr::tr("Peak at %1 Hz, %2 high, %3 Hz wide")
                         .arg(figureText(peak.centreHz, 1), figureText(peak.height, 2),
                              figureText(2 * peak.deviationHz, 1)) +
                     '.';
    return sentences.join(' ');
}

FigurePanel fitPanel(const QString& title, const NightSpectra& night, const Spectrum& spectrum) {
    const AperiodicFit fit = spectrum.fit.value_or(AperiodicFit());
    XyChart chart = spectrumChart(night);
    const ChartSeries measured{.mark = {.text = Tr::tr("measured"), .ink = &Theme::muted},
                               .points = densityWithin(chart.x, spectrum, night.binHz)};
    ChartSeries aperiodic{.mark = {.text = Tr::tr("aperiodic"), .dashes = 1}};
    ChartSeries model{.mark = {.text = Tr::tr("with peaks")}};
    for (const QPointF& point : measured.points)
        if (point.x() >= night.settings.lowHz && point.x() <= night.settings.highHz) {
            aperiodic.points << QPointF(point.x(), std::pow(10, fit.aperiodicAt(point.x())));
            model.points << QPointF(point.x(), std::pow(10, fit.modelAt(point.x())));
        }
    chart.series = {measured, aperiodic, model};
    return chart.panel(title, findingOf(fit, night.settings));
}

FigurePanel stageSpectraPanel(const NightSpectra& night, const PerStage<Spectrum>& means) {
    XyChart chart = spectrumChart(night);
    QStringList exponents;
    for (const Stage stage : scoredStages)
        if (const auto& fit = means[stage].fit) {
            chart.series.push_back({.mark = {.text = nameOf(stage), .ink = stage},
                                    .points = densityWithin(chart.x, means[stage], night.binHz)});
            exponents += nameOf(stage) + ' ' + figureText(fit->exponent, 2);
        }
    return chart.panel(Tr::tr("Geometric means by stage"),
                       exponents.isEmpty()
                           ? Tr::tr("No stage has ten epochs with a value.")
                           : Tr::tr("The fits of these means have β: %1.").arg(exponents.join("; ")));
}

class SpectrumTab final : public InspectTab {
public:
    explicit SpectrumTab(const Inspection& inspection)
        : InspectTab(inspection, Tr::tr("Spectrum"),
                     Tr::tr("How strong each EEG frequency is. Rhythms such as alpha and spindles rise above "
                            "the sloping line.")) {
        for (const Stage stage : scoredStages)
            subject_->addItem(Tr::tr("Stage %1").arg(nameOf(stage)));
        addNamed(controls(), subject_);
        for (const Lead& lead : eegLeads(*study().recording()))
            channel_->addItem(lead.name);
        for (const Channel& channel : study().recording()->channels())
            if (channel_->findText(channel.name) < 0)
                channel_->addItem(channel.name);
        auto* form = new QFormLayout;
        for (QWidget* field :
             std::initializer_list<QWidget*>{channel_, low_, high_, error_, peaks_, narrowest_, widest_,
                                             height_, threshold_, window_, overlap_})
            form->addRow(field->accessibleName(), field);
        form->addRow(median_);
        form->addRow(knee_);
        form->setVerticalSpacing(3);
        form->addRow(button(Tr::tr("Fit the night"), [this] { refit(); }));
        auto* fields = new QScrollArea;
        fields->setWidget(new QWidget);
        fields->widget()->setLayout(form);
        fields->setWidgetResizable(true);
        fields->setFrameShape(QFrame::NoFrame);
        fields->setFixedWidth(form->sizeHint().width() + fontMetrics().height());
        QBoxLayout* plots = boxOf(QBoxLayout::TopToBottom, {});
        plots->addWidget(lanes(), 1);
        plots->addWidget(board(), 4);
        QBoxLayout* row = boxOf(QBoxLayout::LeftToRight, {fields});
        row->insertLayout(0, plots, 1);
        body()->addLayout(row);
        connect(&study(), &Study::cursorChanged, this, &LazyWidget::invalidate);
    }

private:
    void refit() {
        const FitSettings settings{low_->value(),       high_->value(),     peaks_->value(),
                                   narrowest_->value(), widest_->value(),   height_->value(),
                                   threshold_->value(), knee_->isChecked(), error_->value(),
                                   window_->value(),    overlap_->value(),  median_->isChecked()};
        if (const Result<> outcome = inspection().analysis.chooseFit(channel_->currentText(), settings);
            !outcome)
            inspection().workspace.messages().fail(outcome.error());
    }

    void showSettings() {
        const FitSettings& settings = night_->settings;
        if (channel_->findText(night_->lead) < 0)
            channel_->addItem(night_->lead);
        channel_->setCurrentText(night_->lead);
        for (const auto& [box, value] : {std::pair(low_, settings.lowHz),
                                         {high_, settings.highHz},
                                         {narrowest_, settings.minPeakWidthHz},
                                         {widest_, settings.maxPeakWidthHz},
                                         {height_, settings.minPeakHeight},
                                         {threshold_, settings.peakThreshold},
                                         {error_, settings.maxError},
                                         {window_, settings.windowSeconds},
                                         {overlap_, settings.overlapPercent}})
            box->setValue(value);
        peaks_->setValue(settings.maxPeaks);
        knee_->setChecked(settings.knee);
        median_->setChecked(settings.takesMedian);
    }

    std::vector<Epoch> chosenEpochs() const {
        if (subject_->currentIndex() > 0)
            return epochsIn(study().hypnogram(), Stage(subject_->currentIndex() - 1));
        std::vector<Epoch> epochs(study().selection().count());
        std::iota(epochs.begin(), epochs.end(), study().selection().first);
        return epochs;
    }

    void refresh() override {
        const bool isNew = night_ != inspection().analysis.spectra();
        night_ = inspection().analysis.spectra();
        if (!night_) {
            say(inspection().analysis.problems().join(' '));
            lanes()->show({});
            board()->show({}, 1);
            return;
        }
        if (isNew)
            showSettings();
        const std::vector<Epoch> epochs = chosenEpochs();
        const bool isOfStage = subject_->currentIndex() > 0;
        const bool isHandful = isOfStage && std::ssize(epochs) < fewestEpochsOfStage;
        shown_ = isHandful ? Spectrum() : night_->meanOf(epochs);
        say(Tr::tr("Drag along the night to select a range.") + ' ' + night_->warnings.join(' '));
        QString title = epochs.size() == 1 ? Tr::tr("Spectrum of epoch %1").arg(numberOf(epochs.front()))
                                           : Tr::tr("Geometric mean of %1 epochs").arg(epochs.size());
        if (isOfStage)
            title = subject_->currentText() + ": " + title;
        const FigurePanel empty{.title = title,
                                .finding = isHandful ? Tr::tr("Under ten epochs give a stage no figure.")
                                                     : Tr::tr("This epoch has no fit."),
                                .height = 0};
        lanes()->show({betaLane(*night_, study().hypnogram())});
        board()->show(
            {shown_.fit ? fitPanel(title, *night_, shown_) : empty, stageSpectraPanel(*night_, stageMeans())},
            2);
    }

    const PerStage<Spectrum>& stageMeans() {
        if (const std::pair now(night_, study().hypnogram()); std::exchange(meansOf_, now) != now)
            for (const Stage stage : scoredStages) {
                const std::vector<Epoch> epochs = epochsIn(study().hypnogram(), stage);
                means_[stage] =
                    std::ssize(epochs) >= fewestEpochsOfStage ? night_->meanOf(epochs) : Spectrum();
            }
        return means_;
    }

    QByteArray table() const override {
        return night_ ? spectrumTable(*night_, shown_, study().hypnogram()) : QByteArray();
    }

    std::shared_ptr<const NightSpectra> night_;
    Spectrum shown_;
    QComboBox* subject_ = comboBox(Tr::tr("Show"), {Tr::tr("Selected epochs")}, [this] { invalidate(); });
    QComboBox* channel_ = comboBox(Tr::tr("Channel"), {});
    QDoubleSpinBox* low_ = numberBox(Tr::tr("Fit from (Hz)"), 0, 500, 1, 2);
    QDoubleSpinBox* high_ = numberBox(Tr::tr("Fit up to (Hz)"), 0, 500, 35, 2);
    QSpinBox* peaks_ = spinBox(Tr::tr("Most peaks"), 0, 20, 6);
    QDoubleSpinBox* narrowest_ = numberBox(Tr::tr("Narrowest peak (Hz)"), 0, 50, 1);
    QDoubleSpinBox* widest_ = numberBox(Tr::tr("Widest peak (Hz)"), 0, 50, 8);
    QDoubleSpinBox* height_ = numberBox(Tr::tr("Lowest peak (log10)"), 0, 5, 0.1, 2);
    QDoubleSpinBox* threshold_ = numberBox(Tr::tr("Peak threshold (SD)"), 0, 10, 2);
    QCheckBox* knee_ = new QCheckBox(Tr::tr("Fit a knee"));
    QDoubleSpinBox* error_ = numberBox(Tr::tr("Largest error (log10)"), 0.01, 5, FitSettings().maxError, 2);
    QDoubleSpinBox* window_ = numberBox(Tr::tr("Welch's window (s)"), 1, 30, 4);
    QDoubleSpinBox* overlap_ = numberBox(Tr::tr("Overlap (%)"), 0, 90, 50, 0);
    QCheckBox* median_ = new QCheckBox(Tr::tr("Median of the windows"));
    PerStage<Spectrum> means_;
    std::pair<std::shared_ptr<const NightSpectra>, Hypnogram> meansOf_;
};

} // namespace

InspectTab* spectrumTab(const Inspection& inspection) {
    return new SpectrumTab(inspection);
}

} // namespace nightscore
