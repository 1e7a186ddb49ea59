#include "core/staging/inspect/smoothing.h"
#include "ui/inspect/inspect_tab.h"

#include <QHeaderView>
#include <QTableView>

namespace nightscore {

namespace {

QColor colourOf(Effect effect) {
    const std::array colours{QColor(), QColor(0x9aa3af), QColor(0x0072B2), QColor(0xD55E00)};
    return colours[std::size_t(effect)];
}

class SmoothingTab final : public InspectTab {
public:
    explicit SmoothingTab(const Inspection& inspection)
        : InspectTab(inspection, Tr::tr("Smoothing"),
                     Tr::tr("Looking at neighbours mends single epochs, and can hide a brief awakening.")) {
        offerTable(Tr::tr("The table as CSV…"), [this] { return smoothingTable(effects_); });
        QPushButton* choice = button(Tr::tr("Heads and smoothers"), [] {});
        choice->setMenu(heads_);
        for (const QString& head : headNames().mid(1)) {
            QAction* action = heads_->addAction(head, this, &LazyWidget::invalidate);
            action->setCheckable(true);
            action->setChecked(head == (NnProcess::checkIsInstalled() ? "ra" : "viterbi"));
        }
        controls()->addWidget(choice);
        addNamed(controls(), stepsThrough_);
        addStepButtons();
        body()->addWidget(canvas_, 1);
        counts_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        body()->addWidget(counts_);
    }

private:
    void refresh() override {
        const auto alone = inspection().runs.of("none");
        const Hypnogram reviewed = study().scoring().reviewed();
        QString caption =
            Tr::tr("Marks show the epochs that a head stages otherwise than none does: blue where that fixed "
                   "an epoch that you reviewed, orange where it broke one, and grey otherwise.");
        shown_.clear();
        effects_.clear();
        models_.clear();
        std::vector<NightCanvas::Row> rows;
        std::vector<QStringList> counts;
        Walk walk;
        QStringList heads{"none"};
        for (const QAction* action : heads_->actions())
            if (action->isChecked())
                heads += action->iconText();
        heads += inspection().runs.stagedTitle();
        heads.removeAll({});
        heads.removeDuplicates();
        for (const QString& head : heads) {
            const auto run = inspection().runs.of(head);
            if (!run || !alone) {
                caption = inspection().runs.statusOf(alone ? head : "none");
                continue;
            }
            const SmoothingEffect effect = SmoothingEffect::of(alone->stages, run->stages, reviewed);
            shown_.push_back({head, run->stages});
            std::ranges::move(
                namedHypnogramRows(head, run->stages,
                                   [marks = effect.effects](Epoch epoch) { return colourOf(marks[epoch]); }),
                std::back_inserter(rows));
            counts.push_back(cellsOf(head, effect));
            effects_.emplace_back(head, effect);
            models_ += figureNameOf(run.get());
            addStops(walk, effect, reviewed);
        }
        shown_.push_back({Tr::tr("Reviewed"), reviewed});
        std::ranges::move(namedHypnogramRows(shown_.back().name, reviewed), std::back_inserter(rows));
        counts.push_back(cellsOf(shown_.back().name, {{}, fragmentationOf(reviewed)}).mid(0, 4));
        std::ranges::stable_sort(walk.stops, {}, &Walk::Stop::time);
        study().setWalk(std::move(walk));
        say(caption);
        canvas_->setRows(std::move(rows));
        model_->reset([&] { return (countRows_ = std::move(counts)).size(); });
        counts_->setFixedHeight(counts_->horizontalHeader()->sizeHint().height() +
                                counts_->verticalHeader()->length() + 4);
    }

    void showEvent(QShowEvent* event) override {
        // Another tab may have set a walk of its own meanwhile.
        invalidate();
        InspectTab::showEvent(event);
    }

    static QStringList cellsOf(const QString& name, const SmoothingEffect& effect) {
        QStringList cells{name};
        for (const std::int64_t number : countsOf(effect))
            cells += QString::number(number);
        return cells << (effect.kappa ? QLocale().toString(*effect.kappa, 'f', 2) : "–");
    }

    QString modelNames() const override { return models_.join(", "); }

    std::vector<LegendEntry> legendOf(const QString& /*picture*/) const override {
        std::vector<LegendEntry> legend = stageLegend();
        legend.insert(legend.end(), {{Tr::tr("Changed"), colourOf(Effect::changed)},
                                     {Tr::tr("Fixed"), colourOf(Effect::fixed)},
                                     {Tr::tr("Broken"), colourOf(Effect::broke)}});
        return legend;
    }

    void addStops(Walk& walk, const SmoothingEffect& effect, const Hypnogram& reviewed) const {
        const NamedHypnogram& smoothed = shown_.back();
        const int wanted = stepsThrough_->currentIndex();
        for (Epoch epoch; epoch < reviewed.endEpoch(); ++epoch)
            if (effect.effects[epoch] != Effect::same &&
                (wanted == 0 || int(effect.effects[epoch]) == wanted + 1))
                walk.stops.push_back(
                    {onsetOf(epoch),
                     Tr::tr("Epoch %1: %2 alone, %3 by %4, and %5 as reviewed")
                         .arg(numberOf(epoch))
                         .arg(nameOf(shown_.front().stages[epoch]), nameOf(smoothed.stages[epoch]),
                              smoothed.name, nameOf(reviewed[epoch]))});
    }

    QByteArray table() const override { return hypnogramTable(shown_); }

    std::vector<NamedHypnogram> shown_;
    std::vector<std::pair<QString, SmoothingEffect>> effects_;
    QStringList models_;
    std::vector<QStringList> countRows_;
    QMenu* heads_ = new QMenu(this);
    QComboBox* stepsThrough_ =
        comboBox(Tr::tr("Step through"), {Tr::tr("Changed"), Tr::tr("Fixed"), Tr::tr("Broken")},
                 [this] { invalidate(); });
    NightCanvas* canvas_ = nightCanvas(Tr::tr("Hypnograms"));
    RowsModel* model_ = new RowsModel(
        {{},
         Tr::tr("Transitions"),
         Tr::tr("One-epoch bouts"),
         Tr::tr("Brief awakenings"),
         Tr::tr("Awakenings lost"),
         Tr::tr("Real ones lost"),
         Tr::tr("Changed"),
         Tr::tr("Fixed"),
         Tr::tr("Broken"),
         "κ"},
        [this](int row, int column) { return countRows_[row].value(column); }, this);
    QTableView* counts_ = tableView(Tr::tr("Counts"), model_);
};

} // namespace

QWidget* smoothingTab(const Inspection& inspection) {
    return new SmoothingTab(inspection);
}

} // namespace nightscore
