#include "core/staging/inspect/traces.h"
#include "ui/inspect/inspect_tab.h"

#include <QFormLayout>

namespace nightscore {

namespace {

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
        for (QWidget* field : std::initializer_list<QWidget*>{channel_, low_, high_, peaks_, narrowest_,
                                                              widest_, height_, threshold_})
            form->addRow(field->accessibleName(), field);
        form->addRow(knee_);
        form->addRow(button(Tr::tr("Fit the night"), [this] { refit(); }));
        form->addRow(findings_);
        QBoxLayout* row = boxOf(QBoxLayout::LeftToRight, {plot_});
        row->setStretch(0, 1);
        row->addLayout(form);
        body()->addWidget(canvas_, 1);
        body()->addLayout(row, 5);
        for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
            axis->setScaleType(QCPAxis::stLogarithmic);
            axis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
        }
        auto ticks = QSharedPointer<QCPAxisTickerText>::create();
        for (const double hz : {0.5, 1.0, 2.0, 4.0, 8.0, 13.0, 20.0, 30.0, 45.0, 70.0, 100.0})
            ticks->addTick(hz, QLocale().toString(hz));
        plot_->xAxis->setTicker(ticks);
        plot_->legend->setVisible(true);
        connect(&study(), &Study::cursorChanged, this, &LazyWidget::invalidate);
    }

private:
    void refit() {
        const FitSettings settings{low_->value(),       high_->value(),    peaks_->value(),
                                   narrowest_->value(), widest_->value(),  height_->value(),
                                   threshold_->value(), knee_->isChecked()};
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
                                         {threshold_, settings.peakThreshold}})
            box->setValue(value);
        peaks_->setValue(settings.maxPeaks);
        knee_->setChecked(settings.knee);
    }

    std::vector<Epoch> chosenEpochs() const {
        if (subject_->currentIndex() > 0)
            return epochsIn(study().hypnogram(), Stage(subject_->currentIndex() - 1));
        std::vector<Epoch> epochs(study().selection().count());
        std::iota(epochs.begin(), epochs.end(), study().selection().first);
        return epochs;
    }

    void refresh() override {
        canvas_->setRows({namedHypnogramRows({}, study().hypnogram()).back()});
        const Theme theme = plot_->restart();
        const bool isNew = night_ != inspection().analysis.spectra();
        night_ = inspection().analysis.spectra();
        if (!night_) {
            say(inspection().analysis.problems().join(' '));
            return;
        }
        if (isNew)
            showSettings();
        const std::vector<Epoch> epochs = chosenEpochs();
        shown_ = night_->meanOf(epochs);
        say((epochs.size() == 1 ? Tr::tr("Epoch %1. Drag over the hypnogram to select a range.")
                                      .arg(numberOf(epochs.front()))
                                : Tr::tr("The geometric mean of %1 epochs.").arg(epochs.size())) +
            ' ' + night_->warnings.join(' '));
        findings_->setText(shown_.fit ? findingsOf(*shown_.fit) : Tr::tr("This epoch has no fit."));
        plot_->yAxis->setLabel(Tr::tr("Density (%1/Hz)").arg(night_->unit + "²"));
        if (shown_.fit)
            draw(*shown_.fit, theme);
    }

    void draw(const AperiodicFit& fit, const Theme& theme) {
        const FitSettings& settings = night_->settings;
        const auto lineOf = [this](const QString& name, const QPen& pen) {
            QCPGraph* line = plot_->addGraph();
            line->setName(name);
            line->setPen(pen);
            return line;
        };
        QCPGraph* density = lineOf(Tr::tr("measured"), QPen(theme.ink, 1.5));
        QCPGraph* aperiodic = lineOf(Tr::tr("aperiodic"), QPen(theme.accent, 1.5, Qt::DashLine));
        QCPGraph* model = lineOf(Tr::tr("with peaks"), QPen(theme.accent, 1.5));
        model->setBrush(withAlpha(theme.accent, 0.15));
        model->setChannelFillGraph(aperiodic);
        for (std::size_t bin = 1; bin < shown_.density.size(); ++bin) {
            const double hz = double(bin) * night_->binHz;
            if (hz >= settings.lowHz / 2 && hz <= settings.highHz * 1.25 && shown_.density[bin] > 0)
                density->addData(hz, shown_.density[bin]);
            if (hz >= settings.lowHz && hz <= settings.highHz) {
                aperiodic->addData(hz, std::pow(10, fit.aperiodicAt(hz)));
                model->addData(hz, std::pow(10, fit.modelAt(hz)));
            }
        }
        plot_->rescaleAxes();
        plot_->yAxis->scaleRange(1.15);
    }

    QString findingsOf(const AperiodicFit& fit) const {
        const auto number = [](double value) { return QLocale().toString(value, 'f', 2); };
        QStringList lines{QString("β %1   R² %2  %3")
                              .arg(number(fit.exponent), number(fit.rSquared),
                                   fit.isGood() ? QString() : Tr::tr("poor fit")),
                          Tr::tr("Offset %1").arg(number(fit.offset))};
        if (night_->settings.knee)
            lines.back() += "   " + Tr::tr("Knee %1").arg(number(fit.knee));
        for (const Peak& peak : fit.peaks)
            lines += Tr::tr("Peak at %1 Hz, %2 high, %3 Hz wide")
                         .arg(number(peak.centreHz), number(peak.height), number(2 * peak.deviationHz));
        return lines.mid(0, 8).join('\n');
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
    QLabel* findings_ = plainLabel();
    NightCanvas* canvas_ = nightCanvas(Tr::tr("Hypnograms"));
    Plot* plot_ = exportable(new Plot(Tr::tr("Spectrum"), Tr::tr("Frequency (Hz)"), {}));
};

} // namespace

QWidget* spectrumTab(const Inspection& inspection) {
    return new SpectrumTab(inspection);
}

} // namespace nightscore
