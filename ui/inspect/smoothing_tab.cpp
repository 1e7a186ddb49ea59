#include "core/inspect/smoothing.h"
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
    explicit SmoothingTab(const Inspection& inspection) : InspectTab(inspection, Tr::tr("Smoothing")) {
        QPushButton* choice = button(Tr::tr("Heads and smoothers"), [] {});
        choice->setMenu(heads_);
        for (const QString& head : headNames().mid(1)) {
            QAction* action = heads_->addAction(head, this, &LazyWidget::invalidate);
            action->setCheckable(true);
            action->setChecked(head == "ra" || head == inspection.workspace.preferences().head);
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
        std::vector<NightCanvas::Row> rows;
        std::vector<QStringList> counts;
        Walk walk;
        QStringList heads{"none"};
        for (const QAction* action : heads_->actions())
            if (action->isChecked())
                heads += action->iconText();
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
            counts.push_back(countsOf(head, effect));
            addStops(walk, effect, reviewed);
        }
        shown_.push_back({Tr::tr("Reviewed"), reviewed});
        std::ranges::move(namedHypnogramRows(shown_.back().name, reviewed), std::back_inserter(rows));
        counts.push_back(countsOf(shown_.back().name, {{}, fragmentationOf(reviewed)}).mid(0, 4));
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

    static QStringList countsOf(const QString& name, const SmoothingEffect& effect) {
        const auto count = [&](Effect kind) { return std::ranges::count(effect.effects, kind); };
        QStringList cells{name};
        for (const std::int64_t number :
             {effect.fragmentation.transitions, effect.fragmentation.oneEpochBouts,
              std::ssize(effect.fragmentation.briefAwakenings), effect.awakeningsLost,
              effect.realAwakeningsLost, std::ssize(effect.effects) - count(Effect::same),
              count(Effect::fixed), count(Effect::broke)})
            cells += QString::number(number);
        return cells;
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
         Tr::tr("Broken")},
        [this](int row, int column) { return countRows_[row].value(column); }, this);
    QTableView* counts_ = tableView(Tr::tr("Counts"), model_);
};

} // namespace

QWidget* smoothingTab(const Inspection& inspection) {
    return new SmoothingTab(inspection);
}

} // namespace nightscore
