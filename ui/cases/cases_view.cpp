#include "ui/cases/cases_view.h"

#include "ui/cases/pack_dialogs.h"
#include "ui/cases/patient_studies.h"
#include "ui/cases/record_dialog.h"
#include "ui/cases/reliability_dialog.h"
#include "ui/cases/worklist_dialogs.h"
#include "ui/common/dialogs.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>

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
    search_->setPlaceholderText(Tr::tr("Search"));
    search_->setAccessibleName(Tr::tr("Search"));
    search_->setClearButtonEnabled(true);
    notes_->setAccessibleName(Tr::tr("Notes"));
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->horizontalHeader()->setSortIndicator(CaseList::date, Qt::DescendingOrder);
    table_->setSortingEnabled(true);
    int column = 0;
    for (const int lines : {11, 7, 6, 6, 12, 7, 6, 3, 14, 9})
        table_->setColumnWidth(column++, lines * fontMetrics().height());
    QBoxLayout* foot = boxOf(QBoxLayout::LeftToRight, {});
    addNamed(foot, notes_);
    foot->addWidget(count_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeFilters());
    layout->addLayout(makeTools());
    layout->addWidget(table_);
    layout->addLayout(foot);
    setFocusProxy(search_);

    connect(table_, &QTableView::activated, this,
            onCurrent([this](const Case& chosen) { openCase(this, workspace_, chosen); }));
    connect(search_, &QLineEdit::textChanged, this, &CasesView::filter);
    connect(overdue_, &QCheckBox::toggled, this, &CasesView::filter);
    connect(list_, &QAbstractItemModel::modelReset, this, [this] {
        count_->setText(list_->summary());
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

QBoxLayout* CasesView::makeFilters() {
    for (const StudyTypeInfo& info : studyTypes())
        type_->addItem(Tr::tr(info.shortTitle), int(info.type));
    for (int status = 0; status < std::ssize(workStatusKeys); ++status)
        status_->addItem(titleOf(WorkStatus(status)), status);
    holder_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    holder_->setMinimumContentsLength(16);
    return boxOf(QBoxLayout::LeftToRight, {search_, type_, status_, holder_, overdue_});
}

void CasesView::filter() {
    WorkFilter wanted{.words = search_->text().split(' ', Qt::SkipEmptyParts),
                      .holder = holder_->currentData().toString(),
                      .isOverdueOnly = overdue_->isChecked()};
    if (type_->currentData().isValid())
        wanted.type = StudyType(type_->currentData().toInt());
    if (status_->currentData().isValid())
        wanted.statuses = {WorkStatus(status_->currentData().toInt())};
    else if (status_->currentIndex() > 0)
        wanted.statuses = {WorkStatus::toScore, WorkStatus::scoring, WorkStatus::awaitingPhysician,
                           WorkStatus::needsAmending};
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
    QPushButton* more = button(Tr::tr("More"), [] {});
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    menu->addAction(Tr::tr("Pack for a colleague…"), asking(askToPack));
    menu->addAction(Tr::tr("Unpack a case…"), [this] { askToUnpack(this, workspace_); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Assign a reliability sample…"),
                    onCurrent([this](const Case& chosen) { askToAssignSample(this, workspace_, chosen); }));
    menu->addAction(Tr::tr("Scorer reliability") + "…", [this] { showReliability(this, workspace_); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Watched folder") + "…", [this] { askToWatch(this, workspace_); });
    menu->addAction(Tr::tr("Stage in a queue"), [this] { workspace_.cases().stage(chosenCases()); });
    menu->addAction(Tr::tr("Table of parameters…"), [this] { exportTable(); });
    menu->addAction(Tr::tr("Analyse as a cohort…"), [this] { analyse_(chosenCases()); });
    return boxOf(
        QBoxLayout::LeftToRight,
        {button(Tr::tr("Open"),
                onCurrent([this](const Case& chosen) { openCase(this, workspace_, chosen); })),
         button(Tr::tr("Patient and study…"), asking(editRecordOf)),
         button(Tr::tr("Assign…"), onCurrent([this](const Case&) {
                    askToAssign(this, workspace_, chosenCases(), list_->holders());
                })),
         button(Tr::tr("The patient's studies") + "…", asking(showPatientsStudies)),
         button(Tr::tr("Add a folder…"), [this] { add({askFolder(this, Tr::tr("Add a folder…"))}); }), more,
         nullptr, button(Tr::tr("Delete…"), [this] { eraseCurrent(); })});
}

void CasesView::showEvent(QShowEvent* event) {
    // Scoring, and other programs, change the list without a word.
    invalidate();
    LazyWidget::showEvent(event);
}

void CasesView::refresh() {
    // The store does not have the newest notes yet, and its list would take them off the screen.
    if (!workspace_.store().trouble().isEmpty() && list_->rowCount() > 0)
        return;
    workspace_.cases().worklist(this, [this](Result<std::vector<WorkItem>> items) {
        if (workspace_.store().unsavedEdits() > 0 && notes_->hasFocus())
            return;
        if (!items)
            workspace_.messages().tell(items.error().message);
        list_->setItems(std::move(items).value_or(std::vector<WorkItem>()));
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
