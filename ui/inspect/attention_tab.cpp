#include "ui/inspect/findings.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/render/chart_xy.h"

namespace nightscore {
namespace {

bool hasEnough(const OffsetProfile& profile) {
    return profile.epochs >= fewestEpochsOfStage;
}

XyChart profileChart(const std::vector<std::pair<Mark, OffsetProfile>>& profiles) {
    XyChart chart{.x = {.title = Tr::tr("Distance in epochs"),
                        .lowest = -OffsetProfile::reach - 0.5,
                        .highest = OffsetProfile::reach + 0.5},
                  .y = {.title = Tr::tr("Mean weight"), .lowest = 0, .highest = 0}};
    for (const auto& [mark, profile] : profiles) {
        if (!hasEnough(profile))
            continue;
        ChartSeries& series = chart.series.emplace_back(ChartSeries{.mark = mark});
        for (std::int64_t offset = -OffsetProfile::reach; offset <= OffsetProfile::reach; ++offset)
            series.points << QPointF(double(offset), profile.at(offset));
    }
    return chart;
}

FigurePanel offsetPanel(const OffsetProfile& all) {
    const double near = all.at(-2) + all.at(-1) + all.at(1) + all.at(2);
    return profileChart({{{.shape = Mark::Shape::block, .ink = &Theme::muted}, all}})
        .panel(Tr::tr("By distance"),
               Tr::tr("The epoch itself gets %1, the two on each side %2, and all that lie further %3.")
                   .arg(percentText(all.own()), percentText(near),
                        percentText(std::max(0.0, all.before + all.after - near))));
}

FigurePanel stagePanel(const AttentionProfile& profile) {
    std::vector<std::pair<Mark, OffsetProfile>> profiles;
    for (const Stage stage : scoredStages)
        if (hasEnough(profile.byStage[stage]))
            profiles.emplace_back(Mark{.text = nameOf(stage), .ink = stage}, profile.byStage[stage]);
    QString finding = Tr::tr("No stage has ten epochs with a value.");
    if (!profiles.empty()) {
        const auto [least, most] =
            std::ranges::minmax_element(profiles, {}, [](const auto& one) { return one.second.own(); });
        finding = Tr::tr("An epoch rests on itself most in %1 (%2), and least in %3 (%4).")
                      .arg(most->first.text, percentText(most->second.own()), least->first.text,
                           percentText(least->second.own()));
    }
    return profileChart(profiles).panel(Tr::tr("By stage"), finding);
}

FigurePanel transitionPanel(const AttentionProfile& profile) {
    const OffsetProfile& last = profile.beforeChange;
    const OffsetProfile& first = profile.afterChange;
    const QString finding = hasEnough(last) && hasEnough(first)
                                ? Tr::tr("The first epoch of a bout puts %1 on earlier epochs and %2 on "
                                         "later ones; the last puts %3 and %4.")
                                      .arg(percentText(first.before), percentText(first.after),
                                           percentText(last.before), percentText(last.after))
                                : Tr::tr("The night has under ten changes of stage.");
    return profileChart(
               {{{.text = Tr::tr("within a bout"), .ink = &Theme::muted, .dashes = 2}, profile.steady},
                {{.text = Tr::tr("first of a bout")}, first},
                {{.text = Tr::tr("last of a bout"), .dashes = 1}, last}})
        .panel(Tr::tr("At transitions"), finding);
}

FigurePanel leadsByStagePanel(const SignalAttention& attention, const Hypnogram& stages) {
    constexpr double pitch = 0.15;
    XyChart chart{.x = ChartAxis::ofNames(attention.leads), .y = {.title = Tr::tr("Mean weight")}};
    chart.x.isSlanted = true;
    const std::vector<double> usual = attention.leadShares(stages);
    QString finding;
    double largest = 0.005;
    std::vector<Stage> shown;
    std::ranges::copy_if(scoredStages, std::back_inserter(shown), [&](Stage stage) {
        return std::ranges::count(stages, stage) >= fewestEpochsOfStage;
    });
    for (const Stage stage : shown) {
        const std::vector<double> shares = attention.leadShares(stages, stage);
        const double offset = pitch * (double(chart.series.size()) - (double(shown.size()) - 1) / 2);
        ChartSeries& bars = chart.series.emplace_back(ChartSeries{
            .mark = {.text = nameOf(stage), .shape = Mark::Shape::block, .ink = stage}, .width = pitch});
        for (qsizetype lead = 0; lead < std::ssize(shares); ++lead) {
            bars.points << QPointF(double(lead) + offset, shares[lead]);
            if (shares[lead] - usual[lead] <= largest)
                continue;
            largest = shares[lead] - usual[lead];
            finding = Tr::tr("%1 gains most in %2: %3, against %4 over the night.")
                          .arg(attention.leads[lead], nameOf(stage), percentText(shares[lead]),
                               percentText(usual[lead]));
        }
    }
    FigurePanel panel = chart.panel(
        Tr::tr("Leads by stage"), finding.isEmpty() ? Tr::tr("No lead gains weight in any stage.") : finding);
    panel.height *= 1.25;
    return panel;
}

FigurePanel secondsOfEpochPanel(const SignalAttention& attention, Epoch epoch) {
    const std::vector<float>& frames = attention.epochs[epoch].frames;
    XyChart chart{
        .x = {.title = Tr::tr("Second of the epoch"), .lowest = 0, .highest = toSeconds(epochLength)},
        .y = {.title = Tr::tr("Weight")},
        .series = {{.mark = {.shape = Mark::Shape::block, .ink = &Theme::muted}}}};
    for (std::size_t frame = 0; frame < frames.size(); ++frame)
        chart.series[0].points << QPointF(SignalAttention::secondOf(frame), frames[frame]);
    QString finding = Tr::tr("No stage is proposed.");
    if (const auto most = std::ranges::max_element(frames); most != frames.end()) {
        chart.addLevel(1 / double(frames.size()), Tr::tr("even weights"));
        finding =
            Tr::tr("The most weight, %1, is on the two seconds around %2 s.")
                .arg(percentText(*most), figureText(SignalAttention::secondOf(most - frames.begin()), 0));
    }
    return chart.panel(Tr::tr("Seconds of epoch %1").arg(numberOf(epoch)), finding);
}

QString concentrationText(const SignalAttention& attention) {
    constexpr int heaviest = 5;
    double sum = 0;
    int epochs = 0;
    for (SignalShares shares : attention.epochs)
        if (std::ssize(shares.frames) >= heaviest) {
            std::ranges::sort(shares.frames, std::greater());
            sum += std::reduce(shares.frames.begin(), shares.frames.begin() + heaviest);
            ++epochs;
        }
    return Tr::
        tr("The five heaviest of an epoch's 28 frames hold %1 of its weight; even weights would give 18%.")
            .arg(percentText(sum / epochs));
}

class AttentionTab final : public InspectTab {
public:
    explicit AttentionTab(const Inspection& inspection)
        : InspectTab(inspection, Tr::tr("Attention"),
                     Tr::tr("A model looks back and ahead, as a scorer does, and strong cells show where.")) {
        for (QComboBox* box : {head_, layer_, attentionHead_, axes_})
            addNamed(controls(), box);
        addSignalsButton();
        offerTable(Tr::tr("Influence as CSV…"),
                   [this] { return attentionTable(influence_ ? *influence_ : AttentionMap()); });
        offerTable(Tr::tr("Profiles as CSV…"), [this] { return profile_.table(); });
        body()->addWidget(lanes(), 5);
        body()->addWidget(board(), 4);
        connect(&study(), &Study::cursorChanged, this, [this] {
            if (ofSignals_)
                invalidate();
        });
    }

private:
    AttentionView chosenView() const {
        AttentionView view{.isByOffset = axes_->currentIndex() == 0};
        if (run_ && !run_->attention.empty())
            view.map = {run_, &run_->attention[layer_->currentIndex()]};
        if (attentionHead_->currentIndex() > 0)
            view.attentionHead = attentionHead_->currentIndex() - 1;
        return view;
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

    void refresh() override {
        HeadRuns& runs = inspection().runs;
        const QString chosen = offerModels(*head_, runs.choices());
        if (auto run = runs.of(chosen); run != run_)
            takeRun(std::move(run));
        ofSignals_ = runs.signalAttentionOf(run_.get());
        influence_ = nullptr;
        profile_ = {};
        for (QComboBox* box : {layer_, attentionHead_})
            box->setEnabled(chosenView().map != nullptr);
        axes_->setEnabled(!ofSignals_);
        if (!run_) {
            say(runs.statusOf(chosen));
            lanes()->show({});
            board()->show({}, 1);
        } else if (ofSignals_) {
            showSignalAttention();
        } else {
            showWeights();
        }
    }

    NightLane stagesLane() const {
        const Fragmentation broken = fragmentationOf(study().hypnogram());
        return hypnogramsLane(
            Tr::tr("Stages"),
            Tr::tr("The profiles go by these stages, which change %1 times.").arg(broken.transitions),
            {{{{}, study().hypnogram()}}});
    }

    void showSignalAttention() {
        const QString model = titleOfMember(run_->title());
        say(Tr::tr(
                "%1 weighs the leads in each frame of two seconds, and then the frames of each epoch. By "
                "then each frame is mixed with its neighbours, so a weight says roughly when, and not why.")
                .arg(model));
        lanes()->show({stagesLane(), leadsLane(*ofSignals_, model),
                       secondSharesLane(Tr::tr("Seconds that %1 attended to").arg(model),
                                        concentrationText(*ofSignals_), *ofSignals_)});
        board()->show({leadsByStagePanel(*ofSignals_, study().hypnogram()),
                       secondsOfEpochPanel(*ofSignals_, study().cursor())},
                      2);
    }

    void showWeights() {
        const auto found = inspection().runs.influenceOn(run_);
        influence_ = influenceMapOf(found);
        const ShownWeights attention{.view = chosenView(), .model = run_->title()};
        const AttentionView ofInfluence{.map = influence_, .isByOffset = attention.view.isByOffset};
        const ShownWeights influence{.view = ofInfluence, .isInfluence = true, .model = run_->title()};
        NightLanes all{stagesLane()};
        FigurePanels panels;
        for (const ShownWeights& weights : {attention, influence}) {
            if (!weights.view.map)
                continue;
            const AttentionProfile profile =
                AttentionProfile::of(*weights.view.map, weights.view.attentionHead, study().hypnogram());
            all.push_back(weights.lane(profile));
            if (!panels.empty())
                continue;
            profile_ = profile;
            panels = {offsetPanel(profile.all), stagePanel(profile), transitionPanel(profile)};
            for (FigurePanel& panel : panels)
                panel.title = weights.title() + ": " + panel.title;
        }
        lanes()->show(std::move(all));
        board()->show(std::move(panels), 3);
        say(captionWith(found.get()));
    }

    QString captionWith(const HeadRuns::Influence* found) const {
        QStringList sentences;
        const Staging* proposal = study().proposal();
        if (proposal != nullptr && !proposal->restsOn(*run_))
            sentences += Tr::tr("The proposal is by another model, %1.").arg(titleOfMember(proposal->head));
        if (chosenView().map)
            sentences +=
                Tr::tr(
                    "Each column shows which epochs %1 drew on to stage that epoch from %2, and sums to 1.")
                    .arg(run_->title(), run_->attentionLead);
        if (run_->head == "ra")
            sentences += Tr::tr("Its projections are random, but the encoder was trained to suit them.");
        if (found == nullptr)
            sentences += Tr::tr("Measuring the influence…");
        else if (!found->map)
            sentences += found->map.error().message;
        else
            sentences += Tr::tr("Influence is how far the answer of %1 on %2 moves when an epoch is hidden "
                                "from it, as a share of its column.")
                             .arg(run_->title(), found->lead);
        return sentences.join(' ');
    }

    QByteArray table() const override {
        if (ofSignals_)
            return ofSignals_->table();
        if (const AttentionView view = chosenView(); view.map)
            return attentionTable(*view.map, view.attentionHead);
        return attentionTable(influence_ ? *influence_ : AttentionMap());
    }

    std::shared_ptr<const Staging> run_;
    std::shared_ptr<const SignalAttention> ofSignals_;
    std::shared_ptr<const AttentionMap> influence_;
    AttentionProfile profile_;
    QComboBox* head_ = comboBox(Tr::tr("Model"), {}, [this] { invalidate(); });
    QComboBox* layer_ = comboBox(Tr::tr("Layer"), {}, [this] { invalidate(); });
    QComboBox* attentionHead_ = comboBox(Tr::tr("Attention head"), {}, [this] { invalidate(); });
    QComboBox* axes_ = comboBox(Tr::tr("Show"), {Tr::tr("Distance in epochs"), Tr::tr("Absolute epochs")},
                                [this] { invalidate(); });
};

} // namespace

InspectTab* attentionTab(const Inspection& inspection) {
    return new AttentionTab(inspection);
}

} // namespace nightscore
