#include "core/base/common/statistics.h"
#include "core/lab/cohort/measured_lead.h"
#include "ui/inspect/asked.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/render/chart_polar.h"
#include "ui/render/chart_xy.h"

namespace nightscore {
namespace {

FigurePanel couplingPanel(const QString& title, const Coupling& coupling) {
    PolarChart chart{.phases = coupling.phases};
    const Mark ofMean{.text = Tr::tr("mean; the rim is 1")};
    QString finding = Tr::tr("Only %1 of %2 ride on a slow oscillation, which is too few.")
                          .arg(coupling.phases.size())
                          .arg(coupling.spindles);
    if (const auto mean = coupling.mean(); mean && coupling.p) {
        chart.points.push_back({.degrees = mean->degrees, .strength = mean->strength, .mark = ofMean});
        finding =
            (coupling.isSignificant()
                 ? Tr::tr("%1 of %2 ride on a slow oscillation, at %3° with a strength of %4 (%5).")
                 : Tr::tr("%1 of %2 ride on a slow oscillation, at %3° with a strength of %4, which chance "
                          "gives too (%5)."))
                .arg(coupling.phases.size())
                .arg(coupling.spindles)
                .arg(figureText(mean->degrees, 0), figureText(mean->strength, 2), chanceText(*coupling.p));
    }
    return {
        .title = title,
        .finding = finding,
        .legend = {{.text = Tr::tr("spindles"), .shape = Mark::Shape::pale, .ink = &Theme::muted}, ofMean},
        .paint = chart.painting()};
}

ChartSeries barsOf(bool isFast) {
    return {.mark = {.text = isFast ? Tr::tr("fast") : Tr::tr("slow"),
                     .shape = Mark::Shape::block,
                     .ink = isFast ? &Theme::ink : &Theme::muted}};
}

/// The spindles of a stage's used epochs.
struct StageSpindles {
    std::int64_t epochs = 0;
    std::vector<SpindleShape> spindles;

    static StageSpindles of(const MeasuredLead& lead, const Hypnogram& stages,
                            const std::function<bool(Stage)>& isWanted) {
        StageSpindles found;
        for (Epoch epoch; epoch < stages.endEpoch(); ++epoch)
            if (isWanted(stages[epoch]) && lead.uses[epoch] == EpochUse::used) {
                ++found.epochs;
                std::ranges::copy(lead.oscillations[epoch].spindles, std::back_inserter(found.spindles));
            }
        return found;
    }
    double perMinute(bool isFast) const {
        return double(std::ranges::count(spindles, isFast, &SpindleShape::isFast)) /
               (toSeconds(epochs * epochLength) / 60);
    }
};

FigurePanel densityPanel(const MeasuredLead& lead, const Hypnogram& stages) {
    QStringList names;
    XyChart chart{.y = {.title = Tr::tr("Per minute")}, .series = {barsOf(false), barsOf(true)}};
    QString finding = Tr::tr("N2 has under ten epochs.");
    for (const Stage stage : scoredStages) {
        names += nameOf(stage);
        const StageSpindles own =
            StageSpindles::of(lead, stages, [stage](Stage other) { return other == stage; });
        if (own.epochs < fewestEpochsOfStage)
            continue;
        for (const bool isFast : {false, true}) {
            chart.series[int(isFast)].points
                << QPointF(int(stage) + (isFast ? 0.18 : -0.18), own.perMinute(isFast));
            chart.series[int(isFast)].width = 0.34;
        }
        if (stage == Stage::n2)
            finding = Tr::tr("N2 has %1 a minute: %2 slow and %3 fast.")
                          .arg(figureText(own.perMinute(false) + own.perMinute(true), 1),
                               figureText(own.perMinute(false), 1), figureText(own.perMinute(true), 1));
    }
    chart.x = ChartAxis::ofNames(names);
    return chart.panel(Tr::tr("Spindles by stage"), finding);
}

FigurePanel frequencyPanel(const std::vector<SpindleShape>& spindles) {
    constexpr double stepHz = 0.25;
    std::array<std::map<double, int>, 2> counts;
    std::vector<double> all;
    for (const SpindleShape& spindle : spindles) {
        ++counts[int(spindle.isFast)][(std::floor(spindle.hz / stepHz) + 0.5) * stepHz];
        all.push_back(spindle.hz);
    }
    XyChart chart{.x = {.title = Tr::tr("Frequency (Hz)")},
                  .y = {.title = Tr::tr("Spindles")},
                  .series = {barsOf(false), barsOf(true)}};
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        chart.series[kind].width = 0.9 * stepHz;
        for (const auto& [hz, count] : counts[kind]) {
            chart.series[kind].points << QPointF(hz, count);
            chart.x.hold(hz - 2 * stepHz);
            chart.x.hold(hz + 2 * stepHz);
        }
    }
    return chart.panel(Tr::tr("Frequency in N2 and N3"),
                       Tr::tr("The median of %1 spindles is %2 Hz.")
                           .arg(all.size())
                           .arg(figureText(medianOf(all).value_or(NAN), 1)));
}

NightLane densityLane(const MeasuredLead& lead, const Hypnogram& stages, const DetectionSettings& limits) {
    constexpr std::int64_t eachSide = 5;
    PerEpoch<float> density(stages.size(), NAN);
    Epoch busiest;
    for (Epoch epoch; epoch < stages.endEpoch(); ++epoch) {
        if (lead.uses[epoch] != EpochUse::used)
            continue;
        std::vector<double> counts;
        for (Epoch near = std::max(Epoch(), epoch - eachSide);
             near < std::min(stages.endEpoch(), epoch + eachSide); ++near)
            if (lead.uses[near] == EpochUse::used)
                counts.push_back(double(lead.oscillations[near].spindles.size()));
        density[epoch] = float(meanOf(counts) * 60 / toSeconds(epochLength));
        busiest = density[busiest] >= density[epoch] ? busiest : epoch;
    }
    const QString name =
        lead.polarity == Polarity::flipped ? Tr::tr("%1, flipped").arg(lead.lead.name) : lead.lead.name;
    return tracesLane(Tr::tr("Spindles a minute at %1–%2 Hz on %3")
                          .arg(limits.spindleLowHz)
                          .arg(limits.spindleHighHz)
                          .arg(name),
                      Tr::tr("Over five minutes, it reaches %1 around epoch %2.")
                          .arg(figureText(density[busiest], 1))
                          .arg(numberOf(busiest)),
                      {{.values = density}}, stages);
}

/// A lead's spindles and their coupling, as a cohort's tables have them.
class SpindlesTab final : public InspectTab {
public:
    explicit SpindlesTab(const Inspection& inspection)
        : InspectTab(inspection, Tr::tr("Spindles"),
                     Tr::tr("Spindles tend to come at the positive peak of a slow oscillation. p is the "
                            "share of 1,000 shifts of the spindles in N2 and N3 that couple as strongly.")) {
        for (const Lead& lead : eegLeads(*study().recording()))
            channel_->addItem(lead.name);
        addNamed(controls(), channel_);
        for (QDoubleSpinBox* box : {low_, high_, fast_}) {
            addNamed(controls(), box);
            connect(box, &QDoubleSpinBox::valueChanged, this, &LazyWidget::invalidate);
        }
        controls()->addWidget(flips_);
        connect(flips_, &QCheckBox::toggled, this, &LazyWidget::invalidate);
        body()->addWidget(lanes(), 2);
        body()->addWidget(board(), 8);
    }

private:
    struct Question {
        QString lead;
        RuleLimits limits;
        Polarity polarity = Polarity::asRecorded;
        /// `?` out of bed.
        Hypnogram stages;
        Events artefacts;
        bool operator==(const Question&) const = default;
    };
    struct Answer {
        MeasuredLead lead;
        Hypnogram stages;
    };

    Question question() const {
        Question asked{.lead = channel_->currentText(),
                       .limits = study().scoring().options.limits,
                       .polarity = flips_->isChecked() ? Polarity::flipped : Polarity::asRecorded,
                       .stages = study().hypnogram(),
                       .artefacts = eventsWhere(study().events(),
                                                [](const Event& event) { return event.isMarkedArtefact(); })};
        DetectionSettings{
            .spindleLowHz = low_->value(), .spindleHighHz = high_->value(), .fastSpindleHz = fast_->value()}
            .putSpindleBand(asked.limits);
        const EpochRange bed = inBed();
        for (Epoch epoch; epoch < asked.stages.endEpoch(); ++epoch)
            if (!bed.contains(epoch))
                asked.stages[epoch] = Stage::unscored;
        return asked;
    }

    void refresh() override {
        const Question asked = question();
        measured_.ask(
            asked,
            [asked, recording = study().recording()](const Progress& progress) -> Result<Answer> {
                ASSIGN_OR_RETURN(const Lead lead, analysisLead(*recording, asked.lead));
                ASSIGN_OR_RETURN(MeasuredLead measured,
                                 MeasuredLead::of(*recording, lead, asked.stages, asked.artefacts,
                                                  {.limits = asked.limits}, asked.polarity, progress));
                if (measured.oscillations.empty())
                    return fail(Tr::tr("%1 is sampled too slowly for spindles.").arg(lead.name));
                return Answer{.lead = std::move(measured), .stages = asked.stages};
            },
            *this);
        if (measured_.job.isRunning() || measured_.value() == nullptr) {
            say(measured_.job.isRunning() ? Tr::tr("Finding spindles and other patterns") + "…"
                                          : measured_.answer->error().message);
            lanes()->show({});
            board()->show({}, 1);
            return;
        }
        const auto& [lead, stages] = *measured_.value();
        say({});
        FigurePanel ofAll = couplingPanel(Tr::tr("Coupling of all spindles"), lead.coupling);
        if (lead.coupling.seemsInverted())
            ofAll.finding += ' ' + invertedLeadWarning(lead.lead);
        lanes()->show({densityLane(lead, stages, DetectionSettings::of(asked.limits))});
        board()->show({ofAll, couplingPanel(Tr::tr("Coupling of slow spindles"), lead.ofSlow),
                       couplingPanel(Tr::tr("Coupling of fast spindles"), lead.ofFast),
                       densityPanel(lead, stages),
                       frequencyPanel(StageSpindles::of(lead, stages, isN2OrN3).spindles)},
                      3);
    }

    QByteArray table() const override {
        const Answer* answer = measured_.value();
        return answer != nullptr ? spindleTable(answer->lead, answer->stages) : QByteArray();
    }

    QComboBox* channel_ = comboBox(Tr::tr("Channel"), {}, [this] { invalidate(); });
    QDoubleSpinBox* low_ = numberBox(Tr::tr("Band from (Hz)"), 8, 15, study().limits().spindleLowHz, 0);
    QDoubleSpinBox* high_ = numberBox(Tr::tr("Band up to (Hz)"), 11, 18, study().limits().spindleHighHz, 0);
    QDoubleSpinBox* fast_ = numberBox(Tr::tr("Fast from (Hz)"), 9, 17, study().limits().fastSpindleHz);
    QCheckBox* flips_ = new QCheckBox(Tr::tr("Flip the lead"));
    Asked<Question, Answer> measured_;
};

} // namespace

InspectTab* spindlesTab(const Inspection& inspection) {
    return new SpindlesTab(inspection);
}

} // namespace nightscore
