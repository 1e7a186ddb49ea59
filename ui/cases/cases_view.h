#pragma once

#include "core/study/workspace.h"
#include "ui/cases/case_list.h"

#include <QLineEdit>
#include <QTableView>

namespace nightscore {

/// All cases, with search, notes, and work on many at once.
class CasesView : public LazyWidget {
public:
    explicit CasesView(Workspace& workspace);

    /// Recordings, or folders of them.
    void add(const QStringList& paths);

private:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void showSelection();
    /// All that are listed, where none is selected.
    std::vector<Case> chosenCases() const;
    const Case* current() const;
    void exportTable();
    void eraseCurrent();

    Workspace& workspace_;
    CaseList* list_ = new CaseList(this);
    QTableView* table_ = tableView(Tr::tr("Cases"), list_);
    QLineEdit* search_ = new QLineEdit;
    QLineEdit* notes_ = new QLineEdit;
    QLabel* count_ = plainLabel();
};

/// Asks where the recording now is, if it has moved.
void openCase(QWidget* parent, Workspace& workspace, const Case& chosen);

} // namespace nightscore
