#include "ui/cases/scoring_dialogs.h"

#include "core/lab/commands/related.h"
#include "core/night/scoring/edits.h"
#include "ui/common/dialogs.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

namespace nightscore {

namespace {

std::size_t proposalsLeftIn(const Study& study) {
    return study.proposal() != nullptr
               ? acceptRestEdit(study.scoring(), study.proposal()->stages).labels.size()
               : 0;
}

QString standingOfVersion(const Case& owner, const ScoringInfo& info) {
    if (owner.hasReplaced(info))
        return Tr::tr("replaced");
    if (info.isIssued && owner.needsAmending())
        return titleOf(WorkStatus::needsAmending);
    if (info.isIssued && owner.lastLink)
        return owner.lastLink->isFinal ? Tr::tr("the result, final") : Tr::tr("the result, preliminary");
    if (info.isSample)
        return titleOf(info.status());
    return (info.id == owner.current.id ? Tr::tr("current, %1") : Tr::tr("second opinion, %1"))
        .arg(titleOf(info.status()));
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
                               standingOfVersion(study.openCase(), info),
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

void askToAdopt(QWidget* parent, Workspace& workspace) {
    Study& study = *workspace.study();
    const ScoringInfo& info = study.stored().info;
    const ScoringId current = study.openCase().current.id;
    if (info.id == current) {
        workspace.messages().hint(Tr::tr("The case goes on in this scoring already."));
        return;
    }
    const QString question =
        info.isSigned() && !info.isIssued
            ? Tr::tr("Issue the signed report of scoring #%1 as this case's result? Scoring #%2 is kept.")
            : Tr::tr("Go on in scoring #%1? Scoring #%2 is kept, and signed reports stay as they are.");
    if (confirm(parent, question.arg(info.id).arg(current), Tr::tr("Adopt")))
        study.versions().adopt();
}

void chooseTestRecordings(QWidget* parent, Workspace& workspace) {
    Study& study = *workspace.study();
    if (!study.type().hasNaps()) {
        workspace.messages().hint(Tr::tr("Only an MSLT or an MWT has naps."));
        return;
    }
    if (!study.checkIsOpen())
        return;
    FormDialog dialog(parent, Tr::tr("Recordings of this test"), Tr::tr("Confirm"));
    dialog.addWide(
        plainLabel(Tr::tr("Tick the patient's other recordings whose naps belong to this test."), true));
    auto* list = dialog.addWide(new QListWidget);
    list->setAccessibleName(dialog.windowTitle());
    list->setMinimumWidth(36 * dialog.fontMetrics().height());
    bool isListed = false;
    workspace.cases().recordContextOf(&dialog, study.openCase(), [&](const Result<RecordContext>& context) {
        isListed = context.has_value();
        const std::vector<Case> studies = context.value_or(RecordContext()).studies;
        const std::vector<Case> members = recordingsOfTest(study.openCase(), study.stored().info, studies);
        for (const Case& other : studies) {
            if (other.key == study.openCase().key)
                continue;
            const QStringList parts{
                Tr::tr("Case") + ' ' + QString::number(other.id),
                other.knownStart().date.toString(Qt::ISODate) + ' ' + other.start.textAt({}),
                Tr::tr("%1 min").arg(
                    std::chrono::floor<std::chrono::minutes>(other.epochs * epochLength).count()),
                QFileInfo(other.path).fileName()};
            auto* item = new QListWidgetItem(parts.join("  ·  "), list);
            item->setData(Qt::UserRole, other.key.uid);
            item->setCheckState(std::ranges::count(members, other.key, &Case::key) > 0 ? Qt::Checked
                                                                                       : Qt::Unchecked);
        }
    });
    if (!dialog.run() || !isListed)
        return;
    std::set<QString> keys;
    for (int row = 0; row < list->count(); ++row)
        if (list->item(row)->checkState() == Qt::Checked)
            keys.insert(list->item(row)->data(Qt::UserRole).toString());
    study.changeOptions([&](ScoringOptions& options) { options.testRecordings = keys; });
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
        (study.queue().epochs.empty() ||
         confirm(parent,
                 Tr::tr("Proposals that will be accepted unseen, and logged as such: %1.").arg(left) + ' ' +
                     Tr::tr("About %1 of them are expected to be wrong.")
                         .arg(std::lround(study.queue().expectedErrors)),
                 Tr::tr("Accept all"))))
        study.keys().acceptRest();
}

} // namespace nightscore
