#include "ui/cases/cases_view.h"

#include "ui/cases/record_dialog.h"
#include "ui/common/dialogs.h"

#include <QFileInfo>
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
        workspace.open(path, chosen.key);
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
    for (const int lines : {14, 9, 8, 16, 9, 14})
        table_->setColumnWidth(column++, lines * fontMetrics().height());
    const auto openCurrent = [this] {
        if (const Case* chosen = current())
            openCase(this, workspace_, Case(*chosen));
    };
    QBoxLayout* tools =
        boxOf(QBoxLayout::LeftToRight,
              {search_, button(Tr::tr("Open"), openCurrent),
               button(Tr::tr("Patient and study…"),
                      [this] {
                          if (const Case* chosen = current())
                              editRecordOf(this, workspace_, Case(*chosen));
                      }),
               button(Tr::tr("Add a folder…"), [this] { add({askFolder(this, Tr::tr("Add a folder…"))}); }),
               button(Tr::tr("Stage in a queue"), [this] { workspace_.cases().stage(chosenCases()); }),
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
            workspace_.cases().setNotes(*chosen, text);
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
    // The store does not have the newest notes yet, and its list would take them off the screen.
    if (!workspace_.store().trouble().isEmpty() && list_->rowCount() > 0)
        return;
    workspace_.cases().list(this, [this](Result<std::vector<Case>> cases) {
        if (workspace_.store().unsavedEdits() > 0 && notes_->hasFocus())
            return;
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
    notes_->setEnabled(current() != nullptr && !workspace_.isReadOnly());
    notes_->setText(current() != nullptr ? current()->notes : QString());
    count_->setText(Tr::tr("Cases: %1").arg(list_->rowCount()));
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
    const QString question =
        Tr::tr("Erase this case with all its scorings and their history? The recording is not touched.") +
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
