#include "ui/window/welcome.h"

#include "core/base/common/files.h"
#include "ui/cases/cases_view.h"
#include "ui/cases/opening.h"
#include "ui/common/dialogs.h"
#include "ui/render/report_painter.h"
#include "ui/render/theme.h"

#include <QHeaderView>

namespace nightscore {

Welcome::Welcome(Workspace& workspace) : workspace_(workspace) {
    model_ = new RowsModel(
        {Tr::tr("Recent cases"), Tr::tr("Recording"), Tr::tr("Status")},
        [this](int row, int column) {
            const Case& one = recent_[row];
            return QStringList{one.synthetic ? Tr::tr("Synthetic night")
                                             : patientLine(one.patient, one.start),
                               QFileInfo(one.path).fileName(), titleOf(one.workStatus())}[column];
        },
        this);
    QTableView* table = tableView(Tr::tr("Recent cases"), model_);
    const int line = fontMetrics().height();
    table->setFixedSize(50 * line, 16 * line);
    table->setColumnWidth(0, 25 * line);
    table->setColumnWidth(1, 16 * line);
    connect(table, &QTableView::activated, this,
            [this](const QModelIndex& index) { openCase(this, workspace_, Case(recent_[index.row()])); });

    QLabel* title = plainLabel("Nightscore");
    title->setFont(scaledFont(font(), 2.4, true));
    QPushButton* open = button(Tr::tr("Open a recording…"), [this] { askToOpen(this, workspace_); });
    QBoxLayout* column = boxOf(
        QBoxLayout::TopToBottom,
        {nullptr, title,
         plainLabel(
             Tr::tr("Open an EDF or BDF recording, or drop one here. Every change is saved as you make it.")),
         table, plainLabel(Tr::tr("Not a medical device. Staging was checked on adults only.")), nullptr});
    column->insertLayout(
        3,
        boxOf(QBoxLayout::LeftToRight,
              {open, button(Tr::tr("Try a synthetic night"), [this] { workspace_.openDemo(); }), nullptr}));
    column->setSpacing(line);
    QBoxLayout* row = boxOf(QBoxLayout::LeftToRight, {nullptr, nullptr});
    row->insertLayout(1, column);
    setLayout(row);
    setFocusProxy(open);
    connect(&workspace, &Workspace::casesChanged, this, &LazyWidget::invalidate);
}

void Welcome::refresh() {
    workspace_.cases().recent(this, 10, [this](const Result<std::vector<Case>>& cases) {
        model_->reset([&] { return (recent_ = cases.value_or(std::vector<Case>())).size(); });
    });
}

} // namespace nightscore
