#pragma once

#include "core/desk/workspace.h"
#include "ui/cases/case_list.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

namespace nightscore {

/// The lab's worklist, with filters, notes, and work on many cases at once.
class CasesView : public LazyWidget {
public:
    using CasesAction = std::function<void(const std::vector<Case>&)>;

    CasesView(Workspace& workspace, CasesAction analyse);

    /// Recordings, or folders of them.
    void add(const QStringList& paths);

private:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void showSelection();
    void arrangeColumns();
    QBoxLayout* makeTools();
    /// The lists on the left, each with what it lets pass.
    std::vector<std::pair<QString, WorkFilter>> queues() const;
    void showCounts();
    /// For those that other programs have made.
    void lookForChanges();
    void filter();
    /// Runs `action` on a copy of the selected case, or says that one must be selected.
    std::function<void()> onCurrent(std::function<void(const Case&)> action);
    /// All that are listed, where none is selected.
    std::vector<Case> chosenCases() const;
    const Case* current() const;
    void exportTable();
    void eraseCurrent();

    Workspace& workspace_;
    CasesAction analyse_;
    CaseList* list_ = new CaseList(workspace_, this);
    QTableView* table_ = tableView(Tr::tr("Cases"), list_);
    QLineEdit* search_ = new QLineEdit;
    QLineEdit* notes_ = new QLineEdit;
    QComboBox* type_ = comboBox(Tr::tr("Type"), {Tr::tr("Any type")}, [this] { filter(); });
    QComboBox* holder_ =
        comboBox(Tr::tr("Assigned to"), {Tr::tr("Assigned to anyone")}, [this] { filter(); });
    QListWidget* queues_ = new QListWidget;
    QString seenState_;
    bool isLooking_ = false;
    bool isServerAway_ = false;
    /// It stays selected when the list is sorted, filtered or read again.
    CaseId selected_ = 0;
    QLabel* count_ = mutedLabel();
};

/// Asks where the recording now is, if it has moved.
void openCase(QWidget* parent, Workspace& workspace, const Case& chosen,
              const std::optional<ScoringInfo>& scoring = {});

} // namespace nightscore
