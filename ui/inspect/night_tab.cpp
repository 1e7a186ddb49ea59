#include "core/staging/inspect/head_effect.h"
#include "ui/inspect/epoch_detail.h"
#include "ui/inspect/findings.h"

#include <QHeaderView>
#include <QSplitter>
#include <QTableView>

namespace nightscore {
namespace {

NightLane hypnodensityLane(const std::shared_ptr<const Staging>& run) {
    constexpr double sure = 0.8;
    int staged = 0;
    int unsure = 0;
    for (Epoch epoch; epoch < run->stages.endEpoch(); ++epoch)
        if (run->stages[epoch] != Stage::unscored) {
            ++staged;
            unsure += int(std::ranges::max(run->probabilities[epoch]) < sure);
        }
    return {.title = Tr::tr("Hypnodensity of %1").arg(titleOfMember(run->title())),
            .finding = Tr::tr("In %1 of the epochs, no stage reaches a probability of %2.")
                           .arg(percentText(double(unsure) / staged), figureText(sure, 1)),
            .legend = stageLegend(),
            .height = 46,
            .paint = [run](const NightPainter& night, NightPainter::Lane lane) {
                night.hypnodensity(lane, run->probabilities);
            }};
}

QString findingOf(const HeadEffect& head) {
    const QString changes = Tr::tr("Against none, %1 changes %2 epochs.").arg(head.name).arg(head.changed());
    if (head.audit)
        return Tr::tr("Against none, %1 fixes %2 epochs and breaks %3. It loses %4 of the scorer's %5 brief "
                      "awakenings, including %6 that none had found.")
            .arg(head.name)
            .arg(head.count(Effect::fixed))
            .arg(head.count(Effect::broke))
            .arg(head.audit->awakeningsLost)
            .arg(head.audit->briefAwakenings)
            .arg(head.audit->awakeningsSmoothedAway);
    if (head.count(Effect::fixed) + head.count(Effect::broke) == 0)
        return changes;
    return changes + ' ' +
           Tr::tr("Of the reviewed ones, it fixes %1 and breaks %2.")
               .arg(head.count(Effect::fixed))
               .arg(head.count(Effect::broke));
}

QString cellOf(const HeadEffect& head, int column) {
    const auto text = [](std::int64_t count) { return QString::number(count); };
    const Fragmentation& broken = head.fragmentation;
    const QStringList counts{head.name, text(broken.transitions), text(broken.oneEpochBouts),
                             text(std::ssize(broken.briefAwakenings))};
    if (head.effects.empty())
        return counts.value(column);
    const QString waits = Tr::tr("once reviewed");
    return (counts + QStringList{text(head.awakeningsLost),
                                 head.audit ? text(head.audit->awakeningsLost) + " / " +
                                                  text(head.audit->briefAwakenings)
                                            : waits,
                                 head.audit ? text(head.audit->awakeningsSmoothedAway) : waits,
                                 text(head.changed()), text(head.count(Effect::fixed)),
                                 text(head.count(Effect::broke)), figureText(head.kappa.value_or(NAN), 2)})
        .value(column);
}

/// The night's plots over one clock axis, and below them the cursor's epoch.
class NightTab final : public InspectTab {
public:
    explicit NightTab(const Inspection& inspection)
        : InspectTab(inspection, Tr::tr("Night"), {}), detail_(new EpochDetail(inspection)) {
        offerTable(Tr::tr("The table as CSV…"), [this] { return smoothingTable(heads_); });
        QPushButton* choice = button(Tr::tr("Compare with"), [] {});
        choice->setMenu(others_);
        for (const QString& head : headNames().mid(1))
            others_->addAction(head, this, &LazyWidget::invalidate)->setCheckable(true);
        addNamed(controls(), model_);
        controls()->addWidget(choice);
        addNamed(controls(), stepsThrough_);
        addStepButtons();
        counts_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        counts_->hide();
        auto* showsCounts = new QCheckBox(Tr::tr("Counts"));
        showsCounts->setFocusPolicy(Qt::TabFocus);
        connect(showsCounts, &QCheckBox::toggled, counts_, &QWidget::setVisible);
        controls()->addWidget(showsCounts);
        auto* parts = new QSplitter(Qt::Vertical);
        parts->setChildrenCollapsible(false);
        parts->addWidget(lanes());
        parts->addWidget(detail_);
        parts->setSizes({6400, 3600});
        body()->addWidget(parts, 1);
        body()->addWidget(counts_);
        board()->setParent(this);
        board()->hide();
        setFocusProxy(detail_);
    }

    FigurePanels figure() const override {
        FigurePanels panels = lanes()->panels();
        std::ranges::move(detail_->panels(), std::back_inserter(panels));
        return panels;
    }

private:
    void refresh() override {
        HeadRuns& runs = inspection().runs;
        const QString chosen = offerModels(*model_, runs.choices());
        QStringList names{"none", chosen};
        for (const QAction* action : others_->actions())
            if (action->isChecked())
                names += action->iconText();
        names.removeDuplicates();
        std::vector<std::shared_ptr<const Staging>> shown;
        QStringList waiting;
        for (const QString& name : std::as_const(names)) {
            if (auto run = runs.of(name))
                shown.push_back(std::move(run));
            else
                waiting += runs.statusOf(name);
        }
        const auto run = runs.of(chosen);
        detail_->show(shown, runs.signalAttentionOf(run.get()));
        takeEffects(shown);
        NightLanes all;
        if (run)
            all.push_back(hypnodensityLane(run));
        all.push_back(headsLane(titleOfMember(chosen)));
        addWeights(all, run);
        const auto& spectra = inspection().analysis.spectra();
        if (spectra)
            all.push_back(betaLane(*spectra, study().hypnogram()));
        if (const auto scaled = traceOf(run.get(), "gamma").empty() ? runs.of("rgflow") : run)
            all.push_back(gammaLane(*scaled, spectra.get()));
        lanes()->show(std::move(all));
        say(waiting.value(0));
    }

    void takeEffects(const std::vector<std::shared_ptr<const Staging>>& shown) {
        const Hypnogram reviewed = study().scoring().reviewed();
        const auto alone = inspection().runs.of("none");
        countsModel_->reset([&] {
            heads_.clear();
            for (std::size_t i = 0; alone && i < shown.size(); ++i)
                heads_.push_back(HeadEffect::of({titleOfMember(shown[i]->title()), shown[i]->stages},
                                                alone->stages, reviewed, inBed()));
            reviewed_ = {{.fragmentation = fragmentationOf(reviewed)}, Tr::tr("Reviewed"), reviewed};
            return heads_.size() + 1;
        });
        counts_->setFixedHeight(counts_->horizontalHeader()->sizeHint().height() +
                                counts_->verticalHeader()->length() + 4);
        Walk walk;
        constexpr std::array wanted{Effect::changed, Effect::fixed, Effect::broke};
        const Effect kind = wanted[stepsThrough_->currentIndex()];
        for (Epoch epoch; epoch < reviewed.endEpoch(); ++epoch)
            for (const HeadEffect& head : heads_)
                if (head.effects[epoch] != Effect::same &&
                    (kind == Effect::changed || head.effects[epoch] == kind)) {
                    walk.stops.push_back(
                        {onsetOf(epoch), Tr::tr("Epoch %1: %2 alone, %3 by %4, and %5 as reviewed")
                                             .arg(numberOf(epoch))
                                             .arg(nameOf(alone->stages[epoch]), nameOf(head.stages[epoch]),
                                                  head.name, nameOf(reviewed[epoch]))});
                    break;
                }
        study().setWalk(std::move(walk));
    }

    NightLane headsLane(const QString& chosen) const {
        std::vector<MarkedHypnogram> hypnograms;
        QString finding;
        for (const HeadEffect& head : heads_) {
            hypnograms.push_back({{head.name, head.stages}, head.effects});
            if (&head != heads_.data() && (finding.isEmpty() || head.name == chosen))
                finding = findingOf(head);
        }
        hypnograms.push_back({{reviewed_.name, reviewed_.stages}});
        return hypnogramsLane(Tr::tr("Hypnograms"), finding, std::move(hypnograms),
                              {markOf(Effect::fixed), markOf(Effect::broke), markOf(Effect::changed)});
    }

    void addWeights(NightLanes& all, const std::shared_ptr<const Staging>& run) const {
        if (!run)
            return;
        ShownWeights weights{.isInfluence = run->attention.empty(), .model = titleOfMember(run->title())};
        if (const auto attention = inspection().runs.signalAttentionOf(run.get())) {
            all.push_back(leadsLane(*attention, weights.model));
            return;
        }
        weights.view.map = weights.isInfluence
                               ? influenceMapOf(inspection().runs.influenceOn(run))
                               : std::shared_ptr<const AttentionMap>(run, *chooseAttention(run->attention));
        if (weights.view.map)
            all.push_back(weights.lane(AttentionProfile::of(*weights.view.map, {}, {})));
    }

    QByteArray table() const override {
        std::vector<NamedHypnogram> all;
        all.reserve(heads_.size() + 1);
        for (const HeadEffect& head : heads_)
            all.push_back({head.name, head.stages});
        all.push_back({reviewed_.name, reviewed_.stages});
        return hypnogramTable(all);
    }

    /// The first is `none`.
    std::vector<HeadEffect> heads_;
    HeadEffect reviewed_;
    EpochDetail* detail_;
    QMenu* others_ = new QMenu(this);
    QComboBox* model_ = comboBox(Tr::tr("Model"), {}, [this] { invalidate(); });
    QComboBox* stepsThrough_ =
        comboBox(Tr::tr("Step through"), {Tr::tr("Changed"), Tr::tr("Fixed"), Tr::tr("Broken")},
                 [this] { invalidate(); });
    RowsModel* countsModel_ = new RowsModel(
        {{},
         Tr::tr("Transitions"),
         Tr::tr("One-epoch bouts"),
         Tr::tr("Brief awakenings"),
         Tr::tr("Awakenings lost"),
         Tr::tr("Real ones lost"),
         Tr::tr("Of those, smoothed away"),
         Tr::tr("Changed"),
         Tr::tr("Fixed"),
         Tr::tr("Broken"),
         "κ"},
        [this](int row, int column) {
            return cellOf(row < std::ssize(heads_) ? heads_[row] : reviewed_, column);
        },
        this);
    QTableView* counts_ = tableView(Tr::tr("Counts"), countsModel_);
};

} // namespace

InspectTab* nightTab(const Inspection& inspection) {
    return new NightTab(inspection);
}

} // namespace nightscore
