#include "core/night/scoring/agreement.h"
#include "core/staging/inspect/smoothing.h"
#include "ui/inspect/inspect_tab.h"

#include <QHeaderView>
#include <QTableView>

namespace nightscore {

namespace {

struct Compared {
    ScoringId id = 0;
    QString name;
    ScoringDocument document;
};

QString scoreText(std::optional<double> score) {
    return score ? QLocale().toString(*score, 'f', 3) : QStringLiteral("–");
}

class AgreementTab final : public InspectTab {
public:
    explicit AgreementTab(const Inspection& inspection)
        : InspectTab(inspection, Tr::tr("Agreement"), Tr::tr("How far two scorings of this night agree.")) {
        QPushButton* choice = button(Tr::tr("Compare with"), [] {});
        choice->setMenu(others_);
        addNamed(controls(), reference_);
        controls()->addWidget(choice);
        for (const Family family : families)
            subject_->addItem(titleOf(family));
        controls()->addWidget(subject_);
        addStepButtons();
        addSignalsButton();
        board()->setParent(this);
        board()->hide();
        exportMenu().addAction(Tr::tr("Keep the consensus as a new scoring"), [this] { keepConsensus(); });
        QBoxLayout* tables = boxOf(QBoxLayout::LeftToRight, {scores_, confusion_});
        tables->setStretch(0, 5);
        tables->setStretch(1, 2);
        for (QTableView* view : {scores_, confusion_}) {
            view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
            view->horizontalHeader()->setMinimumSectionSize(4 * fontMetrics().height());
            view->setFixedHeight(6 * view->verticalHeader()->defaultSectionSize() + 10);
        }
        body()->addWidget(lanes(), 1);
        body()->addLayout(tables);
        connect(scores_, &QTableView::clicked, this,
                [this](const QModelIndex& index) { showConfusion(index.row()); });
    }

private:
    void refresh() override {
        inspection().workspace.cases().scoringsToCompare(
            this, study().openCase(), [this](const Result<std::vector<StoredScoring>>& scorings) {
                if (!scorings) {
                    say(scorings.error().message);
                    return;
                }
                std::vector<Compared> all;
                for (const StoredScoring& stored : *scorings)
                    all.push_back({stored.info.id, stored.info.title(), stored.document(study().openCase())});
                offer(std::move(all));
            });
    }

    void offer(std::vector<Compared> all) {
        // Until a person has staged an epoch, the model's stages are the scoring itself.
        const bool isReviewed = std::ranges::any_of(study().scoring().labels, &Label::isByPerson);
        const auto& stored = study().stored().proposal;
        if (const Staging* answer = stored ? &*stored : inspection().analysis.answer();
            answer != nullptr && isReviewed) {
            // A scoring that nobody has touched would give the model a second vote.
            std::erase_if(all, [&](const Compared& one) {
                return one.id != study().stored().info.id && one.document.stages == answer->stages;
            });
            all.push_back({0, titleOfMember(answer->head), {answer->stages}});
        }
        if (!std::ranges::equal(all, all_, {}, &Compared::name, &Compared::name)) {
            reference_->clear();
            others_->clear();
            for (const Compared& one : all) {
                reference_->addItem(one.name, qint64{one.id});
                QAction* action =
                    others_->addAction(QString(one.name).replace('&', "&&"), this, &AgreementTab::compare);
                action->setCheckable(true);
                action->setChecked(true);
            }
            reference_->setCurrentIndex(std::max(0, reference_->findData(qint64{study().stored().info.id})));
        }
        all_ = std::move(all);
        compare();
    }

    void compare() {
        std::vector<const Compared*> chosen;
        for (int i = 0; i < std::ssize(all_); ++i)
            if (i == reference_->currentIndex() || others_->actions()[i]->isChecked())
                chosen.insert(i == reference_->currentIndex() ? chosen.begin() : chosen.end(), &all_[i]);
        say(chosen.size() < 2
                ? Tr::tr("Agreement needs two scorings. Import another, or start a new one from the Scoring "
                         "menu.")
                : Tr::tr("Marks show where a scoring differs from the reference. Select a row for its "
                         "confusion matrix, which has the reference's stages as rows."));
        shown_.clear();
        for (const Compared* one : chosen)
            shown_.push_back({one->name, one->document.stages});
        const std::vector<Hypnogram> hypnograms = hypnogramsOf(shown_);
        consensus_ = chosen.size() > 1 ? consensusOf(hypnograms) : Hypnogram();
        if (chosen.size() > 2)
            shown_.push_back({Tr::tr("Consensus"), consensus_});
        Walk walk = subject_->currentIndex() == 0 && chosen.size() > 1 ? walkOfStages(hypnograms) : Walk();

        std::vector<QStringList> scores;
        for (std::size_t i = 1; i < shown_.size(); ++i) {
            scores.push_back(stageScoresOf(i) + (i < chosen.size()
                                                     ? eventScoresOf(*chosen.front(), *chosen[i], walk)
                                                     : QStringList()));
        }
        std::ranges::stable_sort(walk.stops, {}, &Walk::Stop::time);
        study().setWalk(std::move(walk));
        lanes()->show({lane()});
        scoreModel_->reset([&] { return (scoreRows_ = std::move(scores)).size(); });
        constexpr int firstEventColumn = 8;
        for (int column = firstEventColumn; column < scores_->model()->columnCount(); ++column)
            scores_->setColumnHidden(column, subject_->currentIndex() == 0);
        showConfusion(0);
    }

    NightLane lane() const {
        std::vector<MarkedHypnogram> marked;
        QStringList sentences;
        for (std::size_t i = 0; i < shown_.size(); ++i) {
            const Hypnogram& own = shown_[i].stages;
            const Hypnogram& reference = shown_.front().stages;
            PerEpoch<Effect> marks(own.size(), Effect::same);
            for (Epoch epoch; epoch < own.endEpoch(); ++epoch)
                if (own[epoch] != reference[epoch] && own[epoch] != Stage::unscored &&
                    reference[epoch] != Stage::unscored)
                    marks[epoch] = Effect::changed;
            if (i > 0)
                sentences +=
                    Tr::tr("%1 differs in %2 epochs (κ %3).")
                        .arg(shown_[i].name, QString::number(std::ranges::count(marks, Effect::changed)),
                             figureText(confusionOf(i).kappa().value_or(NAN), 2));
            marked.push_back({shown_[i], std::move(marks)});
        }
        Mark differs = markOf(Effect::changed);
        differs.text = Tr::tr("differs");
        return hypnogramsLane(Tr::tr("Hypnograms"), sentences.join(' '), std::move(marked), {differs});
    }

    static std::vector<Hypnogram> hypnogramsOf(const std::vector<NamedHypnogram>& named) {
        std::vector<Hypnogram> hypnograms(named.size());
        std::ranges::transform(named, hypnograms.begin(), &NamedHypnogram::stages);
        return hypnograms;
    }

    Walk walkOfStages(const std::vector<Hypnogram>& hypnograms) const {
        Walk walk;
        for (const Epoch epoch : disagreementsOf(hypnograms)) {
            QStringList verdicts;
            for (const NamedHypnogram& one : shown_)
                verdicts += one.name + ": " + nameOf(one.stages[epoch]);
            walk.stops.push_back({onsetOf(epoch), verdicts.join("  ·  ")});
        }
        return walk;
    }

    Confusion confusionOf(std::size_t other) const {
        Confusion confusion;
        confusion.add(shown_.front().stages, shown_[other].stages);
        return confusion;
    }

    QStringList stageScoresOf(std::size_t other) const {
        const Confusion confusion = confusionOf(other);
        QStringList cells{shown_[other].name, scoreText(confusion.accuracy()), scoreText(confusion.kappa())};
        for (const Stage stage : scoredStages)
            cells += scoreText(confusion.f1(stage));
        return cells;
    }

    QStringList eventScoresOf(const Compared& reference, const Compared& other, Walk& walk) const {
        if (subject_->currentIndex() == 0)
            return {};
        const EventAgreement events = matchEvents(reference.document.events, other.document.events,
                                                  Family(subject_->currentIndex() - 1));
        for (const Event& event : events.missed)
            walk.stops.push_back({event.onset, Tr::tr("%1: missed by %2").arg(event.title(), other.name)});
        for (const Event& event : events.extra)
            walk.stops.push_back({event.onset, Tr::tr("%1: extra in %2").arg(event.title(), other.name)});
        return {QString::number(events.matched), QString::number(events.missed.size()),
                QString::number(events.extra.size())};
    }

    void showConfusion(std::size_t row) {
        confusionModel_->reset([&] {
            counts_ = row + 1 < shown_.size() ? confusionOf(row + 1) : Confusion();
            return stageCount;
        });
    }

    void keepConsensus() {
        if (!consensus_.empty())
            study().versions().keepConsensus(consensus_);
    }

    QByteArray table() const override { return hypnogramTable(shown_); }

    std::vector<Compared> all_;
    std::vector<NamedHypnogram> shown_;
    Hypnogram consensus_;
    std::vector<QStringList> scoreRows_;
    Confusion counts_;
    QComboBox* reference_ = comboBox(Tr::tr("Reference"), {}, [this] { compare(); });
    QComboBox* subject_ = comboBox(Tr::tr("Step through"), {Tr::tr("Stages")}, [this] { compare(); });
    QMenu* others_ = new QMenu(this);

    RowsModel* scoreModel_ = new RowsModel(
        {{},
         Tr::tr("Accuracy"),
         "κ",
         "F1 W",
         "F1 N1",
         "F1 N2",
         "F1 N3",
         "F1 R",
         Tr::tr("Matched"),
         Tr::tr("Missed"),
         Tr::tr("Extra")},
        [this](int row, int column) { return scoreRows_[row].value(column); }, this);
    RowsModel* confusionModel_ = new RowsModel(
        {{}, "W", "N1", "N2", "N3", "R"},
        [this](int row, int column) {
            return column == 0 ? nameOf(Stage(row)) : QString::number(counts_.counts[row][column - 1]);
        },
        this);
    QTableView* scores_ = tableView(Tr::tr("Agreement"), scoreModel_);
    QTableView* confusion_ = tableView(Tr::tr("Confusion matrix"), confusionModel_);
};

} // namespace

InspectTab* agreementTab(const Inspection& inspection) {
    return new AgreementTab(inspection);
}

} // namespace nightscore
