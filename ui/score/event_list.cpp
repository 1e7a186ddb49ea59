#include "ui/score/event_list.h"

#include "core/desk/event_words.h"
#include "core/desk/page_events.h"
#include "ui/common/widgets.h"
#include "ui/score/event_dialogs.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

namespace nightscore {
namespace {

template <class Value>
using NamedChoices = std::vector<std::pair<QString, Value>>;

/// The last, with no states, stands for the file's annotations.
NamedChoices<EventFilter> stateChoices() {
    using enum EventState;
    return {
        {Tr::tr("Scored and proposed"), {.states = {confirmed, proposed}}},
        {Tr::tr("Proposed"), {.states = {proposed}}},
        {Tr::tr("Near misses"), {.states = {nearMiss}}},
        {Tr::tr("Rejected"), {.states = {rejected}}},
        {Tr::tr("Accepted or drawn"), {.states = {confirmed}}},
        {Tr::tr("Events that break their rule"), {.states = {confirmed, proposed}, .isOfRuleBreakers = true}},
        {Tr::tr("The file's annotations"), {.states = {}}}};
}

NamedChoices<std::set<EventType>> typeChoices() {
    NamedChoices<std::set<EventType>> choices{{Tr::tr("All types"), {}}, {titleOf(Family::breathing), {}}};
    for (const EventTypeInfo& info : eventTypes()) {
        if (info.family == Family::breathing)
            choices[1].second.insert(info.type);
        if (info.kind != EventKind::overlay)
            choices.push_back({titleOf(info.type), {info.type}});
    }
    return choices;
}

NamedChoices<EventFilter> confidenceChoices() {
    NamedChoices<EventFilter> choices{{Tr::tr("Any confidence"), {}}};
    for (const double limit : {0.9, 0.8, 0.7, 0.6, 0.5})
        choices.push_back(
            {Tr::tr("Confidence from %1").arg(QLocale().toString(limit)), {.confidenceFrom = limit}});
    for (const double limit : {0.7, 0.6, 0.5})
        choices.push_back(
            {Tr::tr("Confidence under %1").arg(QLocale().toString(limit)), {.confidenceBelow = limit}});
    return choices;
}

class EventList final : public LazyWidget {
public:
    EventList(Study& study, EventDesk& desk) : study_(study), desk_(desk) {
        setAccessibleName(Tr::tr("Events"));
        sayWhenEmpty(
            *table_,
            Tr::tr(
                "No event is listed. Click Events in the bar to have them proposed, or change the filters."));
        table_->setFocusPolicy(Qt::TabFocus);
        table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        table_->horizontalHeader()->setStretchLastSection(false);
        table_->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
        details_->setMargin(4);
        // Of one height, so that the rows stay under the mouse.
        details_->setFixedHeight(4 * fontMetrics().height() + 8);
        details_->setAlignment(Qt::AlignTop);
        for (QPushButton* each : {all_, accept_, reject_}) {
            each->setFocusPolicy(Qt::TabFocus);
            each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        }
        QBoxLayout* column = boxOf(QBoxLayout::TopToBottom, {state_});
        column->addLayout(boxOf(QBoxLayout::LeftToRight, {type_, confidence_}));
        column->addWidget(table_);
        column->addLayout(boxOf(QBoxLayout::LeftToRight, {all_, accept_, reject_}));
        column->addWidget(details_);
        column->setSpacing(2);
        setLayout(column);

        connect(&study, &Study::scoringChanged, this, &LazyWidget::invalidate);
        connect(&study, &Study::cursorChanged, this, &EventList::follow);
        connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &EventList::takeSelection);
        connect(table_, &QTableView::doubleClicked, this, [this] {
            if (const auto event = study_.selectedEvent())
                editEvent(this, study_, desk_, *event);
        });
    }

private:
    template <class Value>
    QComboBox* filterBox(const QString& name, const NamedChoices<Value>& choices) {
        QComboBox* box = comboBox(name, {}, [this] { refresh(); });
        for (const auto& [title, value] : choices)
            box->addItem(title);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->view()->setMinimumWidth(box->sizeHint().width());
        return box;
    }

    EventFilter filter() const {
        EventFilter chosen = confidenceChoices()[confidence_->currentIndex()].second;
        const EventFilter shown = stateChoices()[state_->currentIndex()].second;
        chosen.states = shown.states;
        chosen.isOfRuleBreakers = shown.isOfRuleBreakers;
        chosen.types = typeChoices()[type_->currentIndex()].second;
        return chosen;
    }

    std::size_t load() {
        const EventFilter wanted = filter();
        listed_ =
            eventsWhere(study_.events(), [&](const Event& event) { return desk_.passes(wanted, event); });
        if (wanted.states.empty())
            for (const Annotation& annotation : study_.annotations())
                listed_.push_back({EventType::other, annotation.onset, annotation.duration,
                                   annotation.channel, annotation.text});
        return listed_.size();
    }

    QString cell(int row, int column) const {
        const Event& event = listed_[row];
        if (column == 0)
            return study_.recording()->start().textAt(event.onset);
        const QString undecided = awaitsDecision(event) ? "? " : "";
        if (column == 1)
            return (isFlagged(study_, desk_, event) ? "⚠ " : "") +
                   (event.state == EventState::rejected ? "✕ " : undecided) + event.title();
        if (const auto depth = desk_.withDepth(event).details.depthPercent)
            return depthText({.details = {.depthPercent = depth}});
        return event.duration > Time() ? lengthText(event.duration) : QString();
    }

    void refresh() override {
        const int scrolled = table_->verticalScrollBar()->value();
        model_->reset([this] { return load(); });
        table_->setColumnWidth(0, fontMetrics().horizontalAdvance("00:00:00") + 10);
        table_->setColumnWidth(2, fontMetrics().horizontalAdvance("000 min") + 8);
        table_->verticalScrollBar()->setValue(scrolled);
        desk_.setFilter(isVisible() ? filter() : EventFilter());
        desk_.selectMany({});
        follow();
    }

    /// Keys must not obey a filter or a selection that nobody sees.
    void hideEvent(QHideEvent* /*event*/) override {
        desk_.setFilter({});
        desk_.selectMany({});
    }

    void showEvent(QShowEvent* event) override {
        invalidate();
        LazyWidget::showEvent(event);
    }

    void takeSelection() {
        if (isSelecting_)
            return;
        const QScopedValueRollback selecting(isSelecting_, true);
        std::set<EventId> ids;
        const QModelIndexList rows = table_->selectionModel()->selectedRows();
        for (const QModelIndex& row : rows)
            ids.insert(listed_[row.row()].id);
        ids.erase(0);
        if (rows.size() == 1 && ids.empty()) {
            study_.moveTo(epochAt(listed_[rows.front().row()].onset));
        } else if (ids.size() == 1) {
            desk_.reveal(*ids.begin());
        } else {
            desk_.selectInPlace(0);
            desk_.selectMany(ids);
        }
        showSelection(ids.size());
    }

    void follow() {
        if (isSelecting_)
            return;
        const QScopedValueRollback selecting(isSelecting_, true);
        const auto event = study_.selectedEvent();
        const auto place = event ? std::ranges::find(listed_, event->id, &Event::id) : listed_.end();
        if (place != listed_.end())
            table_->selectionModel()->setCurrentIndex(model_->index(int(place - listed_.begin()), 0),
                                                      QItemSelectionModel::ClearAndSelect |
                                                          QItemSelectionModel::Rows);
        else
            table_->clearSelection();
        showSelection(event ? 1 : 0);
    }

    void showSelection(std::size_t count) {
        accept_->setEnabled(count > 0);
        reject_->setEnabled(count > 0);
        const auto event = study_.selectedEvent();
        details_->setText(event ? describe(study_, desk_, *event)
                                : Tr::tr("Selected: %1 of %2").arg(count).arg(listed_.size()));
        details_->setToolTip(plainTip(details_->text()));
    }

    Study& study_;
    EventDesk& desk_;
    Events listed_;
    bool isSelecting_ = false;
    QComboBox* state_ = filterBox(Tr::tr("Show"), stateChoices());
    QComboBox* type_ = filterBox(Tr::tr("Type"), typeChoices());
    QComboBox* confidence_ = filterBox(Tr::tr("Confidence"), confidenceChoices());
    RowsModel* model_ = new RowsModel(
        {Tr::tr("Time"), Tr::tr("Event"), QString()},
        [this](int row, int column) { return cell(row, column); }, this);
    QTableView* table_ = tableView(Tr::tr("Events"), model_);
    QPushButton* all_ = button(Tr::tr("Select all"), [this] { table_->selectAll(); });
    QPushButton* accept_ = button(Tr::tr("Accept"), [this] { desk_.decide(EventState::confirmed); });
    QPushButton* reject_ = button(Tr::tr("Reject"), [this] { desk_.decide(EventState::rejected); });
    QLabel* details_ = plainLabel({}, true);
};

} // namespace

QWidget* eventList(Study& study, EventDesk& desk) {
    return new EventList(study, desk);
}

} // namespace nightscore
