#include "ui/cases/cases_view.h"

#include "ui/cases/opening.h"
#include "ui/cases/pack_dialogs.h"
#include "ui/cases/patient_studies.h"
#include "ui/cases/record_dialog.h"
#include "ui/cases/reliability_dialog.h"
#include "ui/cases/worklist_cells.h"
#include "ui/cases/worklist_dialogs.h"
#include "ui/common/dialogs.h"
#include "ui/common/tool_button.h"

#include <QApplication>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <QTimer>

namespace nightscore {

void openCase(QWidget* parent, Workspace& workspace, const Case& chosen,
              const std::optional<ScoringInfo>& scoring) {
    QString path = chosen.path;
    if (!QFileInfo::exists(path))
        path = confirm(parent, Tr::tr("%1 is no longer there. Its scorings are safe.").arg(path),
                       Tr::tr("Find the recording…"))
                   ? askOpenPath(parent, Tr::tr("Find the recording…"))
                   : QString();
    if (!path.isEmpty())
        workspace.open(path, {.expected = chosen.key, .scoring = scoring});
}

CasesView::CasesView(Workspace& workspace, CasesAction analyse)
    : workspace_(workspace), analyse_(std::move(analyse)) {
    search_->setPlaceholderText(Tr::tr("Name, ID or note"));
    search_->addAction(iconOf(Icon::search), QLineEdit::LeadingPosition)->setText(Tr::tr("Search"));
    search_->setAccessibleName(Tr::tr("Search"));
    search_->setClearButtonEnabled(true);
    notes_->setAccessibleName(Tr::tr("Notes"));
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->horizontalHeader()->setSortIndicator(CaseList::date, Qt::DescendingOrder);
    table_->setSortingEnabled(true);
    arrangeColumns();
    const int line = fontMetrics().height();
    queues_->setAccessibleName(Tr::tr("Lists"));
    queues_->setFixedWidth(12 * line);
    queues_->setFrameShape(QFrame::NoFrame);
    queues_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    queues_->viewport()->setBackgroundRole(QPalette::Window);
    for (const auto& [title, wanted] : queues())
        (new QListWidgetItem(title, queues_))->setSizeHint({0, 2 * line});
    queues_->setCurrentRow(0);
    QBoxLayout* foot = boxOf(QBoxLayout::LeftToRight, {});
    foot->setContentsMargins(8, 4, 8, 0);
    foot->setSpacing(6);
    addNamed(foot, notes_);
    foot->addWidget(count_);
    QBoxLayout* layout = boxOf(QBoxLayout::TopToBottom, {toolRow(makeTools())});
    layout->addLayout(boxOf(QBoxLayout::LeftToRight, {queues_, table_}));
    layout->addLayout(foot);
    layout->setSpacing(0);
    setLayout(layout);
    setFocusProxy(search_);
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, &CasesView::lookForChanges);
    watch->start(std::chrono::seconds(2));

    connect(table_, &QTableView::activated, this,
            onCurrent([this](const Case& chosen) { openCase(this, workspace_, chosen); }));
    connect(search_, &QLineEdit::textChanged, this, &CasesView::filter);
    connect(queues_, &QListWidget::currentRowChanged, this, &CasesView::filter);
    connect(list_, &QAbstractItemModel::modelReset, this, [this] {
        count_->setText(list_->summary());
        sayWhenEmpty(*table_,
                     list_->countOf({}) == 0
                         ? Tr::tr("No study is here yet. Add studies, or drop recordings or a folder here.")
                         : Tr::tr("No study fits. Choose another list, or clear the search."));
        table_->selectRow(list_->rowOf(selected_));
        showSelection();
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &CasesView::showSelection);
    connect(notes_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const Case* chosen = current()) {
            workspace_.cases().setNotes(*chosen, text);
            list_->setNotes(chosen->id, text);
        }
    });
    connect(&workspace, &Workspace::casesChanged, this, &LazyWidget::invalidate);
    connect(&workspace, &Workspace::preferencesChanged, this, &LazyWidget::invalidate);
}

void CasesView::arrangeColumns() {
    using enum CaseList::Column;
    const int line = fontMetrics().height();
    table_->setFrameShape(QFrame::NoFrame);
    table_->setItemDelegate(new WorklistCells(table_));
    table_->verticalHeader()->setDefaultSectionSize(2 * line + 2);
    QHeaderView& header = *table_->horizontalHeader();
    for (int place = 0; const auto& [column, lines] : {std::pair(number, 3.2),
                                                       {patient, 10},
                                                       {id, 5},
                                                       {type, 5.5},
                                                       {date, 5.8},
                                                       {status, 12},
                                                       {done, 3.8},
                                                       {holder, 7},
                                                       {result, 10.5},
                                                       {due, 7},
                                                       {days, 3},
                                                       {notes, 8},
                                                       {recording, 10}}) {
        header.moveSection(header.visualIndex(column), place++);
        header.resizeSection(column, int(lines * line));
    }
}

std::vector<std::pair<QString, WorkFilter>> CasesView::queues() const {
    using enum WorkStatus;
    return {{Tr::tr("All studies"), {}},
            {Tr::tr("Mine"),
             {.statuses = {toScore, scoring, awaitingPhysician, needsAmending},
              .holder = workspace_.preferences().scorer}},
            {Tr::tr("To score"), {.statuses = {toScore, scoring}}},
            {Tr::tr("For the physician"), {.statuses = {awaitingPhysician}}},
            {Tr::tr("To amend"), {.statuses = {needsAmending}}},
            {Tr::tr("Overdue"), {.isOverdueOnly = true}},
            {Tr::tr("Pending samples"), {.hasPendingSample = true}},
            {Tr::tr("Final"), {.statuses = {signedOff}}}};
}

void CasesView::showCounts() {
    for (int row = 0; const auto& [title, wanted] : queues())
        queues_->item(row++)->setText(QString("  %1 (%2)").arg(title).arg(list_->countOf(wanted)));
}

void CasesView::filter() {
    WorkFilter wanted = queues().at(std::max(0, queues_->currentRow())).second;
    wanted.words = search_->text().split(' ', Qt::SkipEmptyParts);
    if (holder_->currentData().isValid())
        wanted.holder = holder_->currentData().toString();
    if (type_->currentData().isValid())
        wanted.type = StudyType(type_->currentData().toInt());
    list_->setFilter(std::move(wanted));
}

std::function<void()> CasesView::onCurrent(std::function<void(const Case&)> action) {
    return [this, action = std::move(action)] {
        if (const Case* chosen = current())
            action(Case(*chosen));
        else
            workspace_.messages().hint(Tr::tr("Select a study."));
    };
}

QBoxLayout* CasesView::makeTools() {
    const auto asking = [this](void (*ask)(QWidget*, Workspace&, const Case&)) {
        return onCurrent([this, ask](const Case& chosen) { ask(this, workspace_, chosen); });
    };
    for (const StudyTypeInfo& info : studyTypes())
        type_->addItem(Tr::tr(info.shortTitle), int(info.type));
    holder_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    holder_->setMinimumContentsLength(13);
    auto* adding = new QMenu(this);
    adding->addAction(Tr::tr("Recordings") + "…", [this] { askToOpen(this, workspace_); });
    adding->addAction(Tr::tr("Add a folder…"), [this] { add({askFolder(this, Tr::tr("Add a folder…"))}); });
    adding->addAction(Tr::tr("Unpack a case…"), [this] { askToUnpack(this, workspace_); });
    adding->addAction(Tr::tr("Watched folder") + "…", [this] { askToWatch(this, workspace_); });
    auto* menu = new QMenu(this);
    menu->addAction(Tr::tr("The patient's studies") + "…", asking(showPatientsStudies));
    menu->addAction(Tr::tr("Pack for a colleague…"), asking(askToPack));
    menu->addSeparator();
    menu->addAction(Tr::tr("Assign a reliability sample…"),
                    onCurrent([this](const Case& chosen) { askToAssignSample(this, workspace_, chosen); }));
    menu->addAction(Tr::tr("Scorer reliability") + "…", [this] { showReliability(this, workspace_); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Stage in a queue"), [this] { workspace_.cases().stage(chosenCases()); });
    menu->addAction(Tr::tr("Table of parameters…"), [this] { exportTable(); });
    menu->addAction(Tr::tr("Analyse as a cohort…"), [this] { analyse_(chosenCases()); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Delete…"), [this] { eraseCurrent(); });
    return boxOf(QBoxLayout::LeftToRight,
                 {new ToolButton(Tr::tr("Add studies"), Icon::add, adding, ToolButton::Look::primary),
                  search_, type_, holder_, nullptr,
                  new ToolButton(Tr::tr("Open"), Icon::open, onCurrent([this](const Case& chosen) {
                                     openCase(this, workspace_, chosen);
                                 })),
                  new ToolButton(Tr::tr("Patient…"), Icon::edit, asking(editRecordOf)),
                  new ToolButton(Tr::tr("Assign…"), Icon::assign, onCurrent([this](const Case&) {
                                     askToAssign(this, workspace_, chosenCases(), list_->holders());
                                 })),
                  new ToolButton(Tr::tr("More"), Icon::none, menu)});
}

void CasesView::showEvent(QShowEvent* event) {
    // Scoring, and other programs, change the list without a word.
    invalidate();
    LazyWidget::showEvent(event);
}

void CasesView::lookForChanges() {
    // A new list would take away what the user is in the middle of.
    const auto isInUse = [this] {
        return notes_->hasFocus() || table_->selectionModel()->selectedRows().size() > 1 ||
               QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr;
    };
    if (!isVisible() || isInUse() || std::exchange(isLooking_, true))
        return;
    workspace_.cases().worklistState(this, [this, isInUse](const Result<QString>& state) {
        isLooking_ = false;
        const bool isAway = !state && state.error().kind == Error::Kind::unreachable;
        if (std::exchange(isServerAway_, isAway) != isAway)
            workspace_.messages().tell(
                isAway ? Tr::tr("The list is not up to date: %1").arg(state.error().message) : QString());
        if (state && !isInUse() && std::exchange(seenState_, *state) != *state)
            invalidate();
    });
}

void CasesView::refresh() {
    // The store does not have the newest notes yet, and its list would take them off the screen.
    if (!workspace_.store().trouble().isEmpty() && list_->rowCount() > 0)
        return;
    workspace_.cases().worklist(this, [this](Result<std::vector<WorkItem>> items) {
        if (workspace_.store().unsavedEdits() > 0 && notes_->hasFocus())
            return;
        if (!items && items.error().kind == Error::Kind::needsPassword)
            workspace_.messages().fail(items.error());
        else if (!items)
            workspace_.messages().tell(items.error().message);
        const int scrolled = table_->verticalScrollBar()->value();
        list_->setItems(std::move(items).value_or(std::vector<WorkItem>()));
        table_->verticalScrollBar()->setValue(scrolled);
        showCounts();
        for (const QString& name : list_->holders())
            if (holder_->findData(name) < 0)
                holder_->addItem(name, name);
    });
}

const Case* CasesView::current() const {
    return table_->currentIndex().isValid() ? &list_->at(table_->currentIndex().row()) : nullptr;
}

void CasesView::showSelection() {
    notes_->setEnabled(current() != nullptr && !workspace_.isReadOnly());
    notes_->setText(current() != nullptr ? current()->notes : QString());
    if (current() != nullptr)
        selected_ = current()->id;
}

std::vector<Case> CasesView::chosenCases() const {
    std::vector<Case> cases;
    const QItemSelectionModel& selection = *table_->selectionModel();
    for (int row = 0; row < list_->rowCount(); ++row)
        if (!selection.hasSelection() || selection.isSelected(list_->index(row, 0)))
            cases.push_back(list_->at(row));
    return cases;
}

void CasesView::add(const QStringList& paths) {
    if (!paths.value(0).isEmpty())
        workspace_.cases().add(paths);
}

void CasesView::exportTable() {
    FormDialog dialog(this, Tr::tr("Table of parameters…"));
    const std::vector<Case> cases = chosenCases();
    dialog.addWide(plainLabel(Tr::tr("Cases: %1").arg(cases.size())));
    const auto* anonymous = dialog.addWide(new QCheckBox(Tr::tr("Leave out patient details and dates")));
    if (dialog.run())
        saveBytes(workspace_, askSavePath(this, "cases", {"CSV (*.csv)"}),
                  workspace_.cases().tableMaker(cases, anonymous->isChecked()));
}

void CasesView::eraseCurrent() {
    if (current() == nullptr)
        return;
    const Case chosen = *current();
    const QString question = Tr::tr("Erase this case with all its scorings and their history? The recording "
                                    "is not touched, unless it came in a pack.") +
                             "\n\n" + patientLine(chosen.patient, chosen.start) + '\n' + chosen.path;
    if (!chosen.result.isSigned()) {
        if (confirm(this, question, Tr::tr("Erase")))
            workspace_.cases().erase(chosen, Erasure::unlessSigned);
        return;
    }
    FormDialog dialog(this, Tr::tr("Erase a signed case"), Tr::tr("Erase"));
    dialog.addWide(plainLabel(question, true));
    dialog.addWide(
        plainLabel(Tr::tr("%1 has signed its report, which is erased with it. To go on, type that name.")
                       .arg(chosen.result.signedBy),
                   true));
    const auto* name = dialog.add(new QLineEdit, Tr::tr("Signer's name"));
    const auto check = [&] {
        const bool matches =
            name->text().simplified().compare(chosen.result.signedBy.simplified(), Qt::CaseInsensitive) == 0;
        return matches ? Result<>() : fail(Tr::tr("That is not the signer's name."));
    };
    if (dialog.run(check))
        workspace_.cases().erase(chosen, Erasure::signedToo);
}

} // namespace nightscore
