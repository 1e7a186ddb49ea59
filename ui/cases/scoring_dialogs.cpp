#include "ui/cases/scoring_dialogs.h"

#include "core/night/scoring/edits.h"
#include "ui/common/dialogs.h"

#include <QLineEdit>
#include <QTableView>

namespace nightscore {

namespace {

std::size_t proposalsLeftIn(const Study& study) {
    return study.proposal() != nullptr
               ? acceptRestEdit(study.scoring(), study.proposal()->stages).labels.size()
               : 0;
}

} // namespace

void chooseScoring(QWidget* parent, Workspace& workspace) {
    Study& study = *workspace.study();
    std::vector<ScoringInfo> scorings;
    FormDialog dialog(parent, Tr::tr("Scorings of this case"), Tr::tr("Open"));
    auto* model = new RowsModel(
        {Tr::tr("Scoring"), Tr::tr("Scorer"), Tr::tr("Model"), Tr::tr("Date"), Tr::tr("Status"),
         Tr::tr("Reason")},
        [&](int row, int column) {
            const ScoringInfo& info = scorings[row];
            return QStringList{info.title(),
                               info.isSigned() ? info.signedBy : info.author,
                               info.model,
                               info.createdAt.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                               titleOf(info.status()),
                               info.reason}[column];
        },
        &dialog);
    QTableView* table = dialog.addWide(tableView(dialog.windowTitle(), model));
    table->setMinimumWidth(50 * dialog.fontMetrics().height());
    QObject::connect(table, &QTableView::activated, &dialog, &QDialog::accept);
    workspace.cases().scoringsOf(
        &dialog, study.openCase(), [&](const Result<std::vector<ScoringInfo>>& found) {
            model->reset([&] { return (scorings = found.value_or(scorings)).size(); });
            table->resizeColumnsToContents();
            table->selectRow(int(std::ranges::find(scorings, study.stored().info.id, &ScoringInfo::id) -
                                 scorings.begin()));
        });
    if (dialog.run() && table->currentIndex().isValid())
        study.versions().open(scorings[table->currentIndex().row()]);
}

void askToAmend(QWidget* parent, Workspace& workspace) {
    workspace.takeTyping();
    FormDialog dialog(parent, Tr::tr("Amend the scoring"));
    dialog.addWide(plainLabel(
        Tr::tr("This version is kept as it is. You go on in a new one, whose report gives the reason."),
        true));
    const auto* reason = dialog.add(new QLineEdit, Tr::tr("Reason"));
    if (dialog.run([&] { return checkIsReason(reason->text()); }))
        workspace.study()->versions().amend(reason->text());
}

void askToAcceptRest(QWidget* parent, Study& study) {
    study.keys().finishWaiting();
    const std::size_t left = proposalsLeftIn(study);
    if (left > 0 &&
        confirm(parent,
                Tr::tr("Proposals that will be accepted unseen, and logged as such: %1.").arg(left) + ' ' +
                    Tr::tr("About %1 of them are expected to be wrong.")
                        .arg(std::lround(study.queue().expectedErrors)),
                Tr::tr("Accept all")))
        study.keys().acceptRest();
}

} // namespace nightscore
