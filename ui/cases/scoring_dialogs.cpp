#include "ui/cases/scoring_dialogs.h"

#include "core/scoring/edits.h"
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
    workspace.store().ask(
        &dialog, [id = study.openCase().id](const CaseStore& store) { return store.scoringsOf(id); },
        [&](const Result<std::vector<ScoringInfo>>& found) {
            model->reset([&] { return (scorings = found.value_or(scorings)).size(); });
            table->resizeColumnsToContents();
            table->selectRow(int(std::ranges::find(scorings, study.stored().info.id, &ScoringInfo::id) -
                                 scorings.begin()));
        });
    if (dialog.run() && table->currentIndex().isValid())
        study.switchScoring([id = scorings[table->currentIndex().row()].id](const CaseStore&) { return id; });
}

void startNewScoring(Workspace& workspace) {
    workspace.study()->switchScoring([id = workspace.study()->openCase().id,
                                      author = workspace.preferences().scorer](const CaseStore& store) {
        return store.addScoring(id, {}, author);
    });
}

void askToSign(QWidget* parent, Workspace& workspace) {
    Study& study = *workspace.study();
    if (!study.checkIsOpen())
        return;
    FormDialog dialog(parent, Tr::tr("Sign the scoring"), Tr::tr("Sign"));
    dialog.addWide(plainLabel(
        Tr::tr("Signing locks this scoring. A later change needs an amendment with a reason."), true));
    if (const std::size_t left = proposalsLeftIn(study); left > 0)
        dialog.addWide(plainLabel(
            Tr::tr("Proposals that will be accepted unseen, and logged as such: %1.").arg(left), true));
    const auto* name = dialog.add(new QLineEdit(workspace.preferences().scorer), Tr::tr("Your name"));
    if (dialog.run([&] {
            return name->text().trimmed().isEmpty() ? fail(Tr::tr("A signature needs a name.")) : Result<>();
        }))
        study.sign(name->text());
}

void askToAmend(QWidget* parent, Workspace& workspace) {
    const ScoringInfo info = workspace.study()->stored().info;
    FormDialog dialog(parent, Tr::tr("Amend the scoring"));
    dialog.addWide(plainLabel(
        Tr::tr("This version is kept as it is. You go on in a new one, whose report gives the reason."),
        true));
    const auto* reason = dialog.add(new QLineEdit, Tr::tr("Reason"));
    if (dialog.run([&] {
            return reason->text().trimmed().isEmpty() ? fail(Tr::tr("An amendment needs a reason."))
                                                      : Result<>();
        }))
        workspace.study()->switchScoring([info, author = workspace.preferences().scorer,
                                          text = reason->text().trimmed()](const CaseStore& store) {
            return store.branch(info.id, info.revision, author, text);
        });
}

void askToAcceptRest(QWidget* parent, Study& study) {
    const std::size_t left = proposalsLeftIn(study);
    if (left > 0 &&
        confirm(parent,
                Tr::tr("Proposals that will be accepted unseen, and logged as such: %1.").arg(left) + ' ' +
                    Tr::tr("About %1 of them are expected to be wrong.")
                        .arg(std::lround(study.queue().expectedErrors)),
                Tr::tr("Accept all")))
        study.acceptRest();
}

} // namespace nightscore
