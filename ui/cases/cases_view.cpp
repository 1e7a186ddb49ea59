#include "ui/cases/cases_view.h"

#include "core/base/files.h"
#include "core/base/propagate.h"
#include "ui/common/dialogs.h"
#include "ui/render/report_painter.h"

#include <QHeaderView>

namespace nightscore {

void openCase(QWidget* parent, Workspace& workspace, const Case& chosen) {
    QString path = chosen.path;
    if (!QFileInfo::exists(path))
        path = confirm(parent, Tr::tr("%1 is no longer there. Its scorings are safe.").arg(path),
                       Tr::tr("Find the recording…"))
                   ? askOpenPath(parent, Tr::tr("Find the recording…"))
                   : QString();
    if (!path.isEmpty())
        workspace.open(path, chosen.identity);
}

CasesView::CasesView(Workspace& workspace) : workspace_(workspace) {
    search_->setPlaceholderText(Tr::tr("Search"));
    search_->setAccessibleName(Tr::tr("Search"));
    search_->setClearButtonEnabled(true);
    notes_->setAccessibleName(Tr::tr("Notes"));
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table_->horizontalHeader()->setSortIndicator(2, Qt::DescendingOrder);
    table_->setSortingEnabled(true);
    int column = 0;
    for (const int lines : {14, 9, 8, 18, 9, 9})
        table_->setColumnWidth(column++, lines * fontMetrics().height());
    const auto openCurrent = [this] {
        if (const Case* chosen = current())
            openCase(this, workspace_, Case(*chosen));
    };
    QBoxLayout* tools =
        boxOf(QBoxLayout::LeftToRight,
              {search_, button(Tr::tr("Open"), openCurrent),
               button(Tr::tr("Add a folder…"), [this] { add({askFolder(this, Tr::tr("Add a folder…"))}); }),
               button(Tr::tr("Stage in a queue"), [this] { stageChosen(); }),
               button(Tr::tr("Table of parameters…"), [this] { exportTable(); }),
               button(Tr::tr("Delete…"), [this] { eraseCurrent(); })});
    QBoxLayout* foot = boxOf(QBoxLayout::LeftToRight, {});
    addNamed(foot, notes_);
    foot->addWidget(count_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(tools);
    layout->addWidget(table_);
    layout->addLayout(foot);
    setFocusProxy(search_);

    connect(table_, &QTableView::activated, this, openCurrent);
    connect(search_, &QLineEdit::textChanged, list_, &CaseList::search);
    connect(list_, &QAbstractItemModel::modelReset, this, &CasesView::showSelection);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &CasesView::showSelection);
    connect(notes_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const Case* chosen = current()) {
            workspace_.store().tell(
                [id = chosen->id, text](const CaseStore& store) { return store.setNotes(id, text); });
            list_->setNotes(chosen->id, text);
        }
    });
    connect(&workspace, &Workspace::casesChanged, this, &LazyWidget::invalidate);
}

void CasesView::showEvent(QShowEvent* event) {
    // Scoring, and other programs, change the list without a word.
    invalidate();
    LazyWidget::showEvent(event);
}

void CasesView::refresh() {
    workspace_.store().ask(
        this, [](const CaseStore& store) { return store.list(); },
        [this](Result<std::vector<Case>> cases) {
            const CaseId selected = current() != nullptr ? current()->id : 0;
            if (!cases)
                emit workspace_.notice(cases.error().message);
            list_->setCases(std::move(cases).value_or(std::vector<Case>()));
            table_->selectRow(list_->rowOf(selected));
        });
}

const Case* CasesView::current() const {
    return table_->currentIndex().isValid() ? &list_->at(table_->currentIndex().row()) : nullptr;
}

void CasesView::showSelection() {
    notes_->setEnabled(current() != nullptr);
    notes_->setText(current() != nullptr ? current()->notes : QString());
    count_->setText(Tr::tr("Cases: %1").arg(list_->rowCount()));
}

std::vector<CaseId> CasesView::chosenIds() const {
    std::vector<CaseId> ids;
    const QItemSelectionModel& selection = *table_->selectionModel();
    for (int row = 0; row < list_->rowCount(); ++row)
        if (!selection.hasSelection() || selection.isSelected(list_->index(row, 0)))
            ids.push_back(list_->at(row).id);
    return ids;
}

void CasesView::workOnCases(const QString& title,
                            std::function<Result<Tally>(const CaseStore&, const Progress&)> work) {
    Job& job = workspace_.backgroundJob();
    connect(&job, &Job::changed, this, &LazyWidget::invalidate, Qt::UniqueConnection);
    job.startLong(
        title,
        [path = workspace_.databasePath(), work = std::move(work)](const Progress& progress) {
            return CaseStore::open(path).and_then(
                [&](const CaseStore& store) { return work(store, progress); });
        },
        [&workspace = workspace_, title](const Result<Tally>& tally) {
            if (!tally)
                emit workspace.failed(tally.error());
            else
                emit workspace.notice(Tr::tr("%1: %2 done, %3 failed.")
                                          .arg(title)
                                          .arg(tally->done)
                                          .arg(tally->failures.size()) +
                                      '\n' + tally->failures.join('\n'));
            emit workspace.casesChanged();
        });
}

void CasesView::add(const QStringList& paths) {
    if (!paths.value(0).isEmpty())
        workOnCases(Tr::tr("Adding cases"), [paths, author = workspace_.preferences().scorer](
                                                const CaseStore& store, const Progress& progress) {
            return addCases(store, paths, author, progress);
        });
}

void CasesView::stageChosen() {
    workOnCases(Tr::tr("Staging cases"),
                [ids = chosenIds(), preferences = workspace_.preferences(),
                 &nn = workspace_.nn()](const CaseStore& store, const Progress& progress) {
                    return preferences.openModel().and_then([&](const Model& model) {
                        return stageCases(store, ids, {nn, model, {preferences.device}}, progress);
                    });
                });
}

void CasesView::exportTable() {
    FormDialog dialog(this, Tr::tr("Table of parameters…"));
    const auto ids = chosenIds();
    dialog.addWide(plainLabel(Tr::tr("Cases: %1").arg(ids.size())));
    const auto* anonymous = dialog.addWide(new QCheckBox(Tr::tr("Leave out patient details and dates")));
    if (dialog.run())
        saveBytes(workspace_, askSavePath(this, "cases", {"CSV (*.csv)"}),
                  [ids, hides = anonymous->isChecked(),
                   path = workspace_.databasePath()](const Progress& progress) {
                      return CaseStore::open(path).and_then([&](const CaseStore& store) {
                          return parameterTable(store, ids, hides, progress);
                      });
                  });
}

void CasesView::eraseCurrent() {
    if (current() == nullptr)
        return;
    const Case chosen = *current();
    if (!confirm(
            this,
            Tr::tr("Erase this case with all its scorings and their history? The recording is not touched.") +
                "\n\n" + patientLine(chosen.patient, chosen.start) + '\n' + chosen.path,
            Tr::tr("Erase")))
        return;
    if (workspace_.study() != nullptr && workspace_.study()->openCase().id == chosen.id)
        workspace_.close();
    workspace_.store().ask(
        this, [id = chosen.id](const CaseStore& store) { return store.erase(id); },
        [this](const Result<QStringList>& backups) {
            if (!backups)
                emit workspace_.failed(backups.error());
            else
                emit workspace_.notice(backups->isEmpty()
                                           ? Tr::tr("The case is erased, and no rotating backup holds it.")
                                           : Tr::tr("The case is erased. These backups still hold it:") +
                                                 '\n' + backups->join('\n'));
            emit workspace_.casesChanged();
        });
}

} // namespace nightscore
