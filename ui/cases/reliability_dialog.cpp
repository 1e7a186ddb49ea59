#include "ui/cases/reliability_dialog.h"

#include "ui/cases/cases_view.h"
#include "ui/common/dialogs.h"
#include "ui/render/report_painter.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

namespace nightscore {
namespace {

QString sampleCell(const AssignedSample& one, int column) {
    const EpochRange epochs = one.sample.epochs();
    return QStringList{one.sample.scorer,
                       QString("%1  %2").arg(one.owner.id).arg(QFileInfo(one.owner.path).fileName()),
                       QString("%1–%2").arg(numberOf(epochs.first)).arg(numberOf(epochs.end - 1)),
                       one.sample.referenceScorer,
                       one.agreement ? one.sample.handedIn.toString(Qt::ISODate) : Tr::tr("not yet"),
                       one.agreement ? one.agreement->text() : QString()}[column];
}

} // namespace

void askToAssignSample(QWidget* parent, Workspace& workspace, const Case& theCase) {
    FormDialog dialog(parent, Tr::tr("Assign a reliability sample…").chopped(1),
                      Tr::tr("Assign…").chopped(1));
    dialog.setMinimumWidth(36 * dialog.fontMetrics().height());
    dialog.addWide(plainLabel(
        Tr::tr("The reference is scoring %1, as it stands now. Until they hand it in, each scorer who "
               "opens this case gets their sample, blind.")
            .arg(theCase.result.title()),
        true));
    auto* names = dialog.add(new QLineEdit, Tr::tr("Scorers"));
    names->setPlaceholderText(Tr::tr("as in their preferences, with semicolons between"));
    const int length = int(std::max<std::int64_t>(1, theCase.epochs));
    QSpinBox* first = dialog.add(spinBox(Tr::tr("First epoch"), 0, length, 0));
    first->setSpecialValueText(Tr::tr("where the stages change most"));
    const QSpinBox* epochs = dialog.add(spinBox(Tr::tr("Epochs"), 1, length, int(usualSampleEpochs)));
    if (!dialog.run([&] {
            return names->text().trimmed().isEmpty() ? fail(Tr::tr("Name at least one scorer.")) : Result<>();
        }))
        return;
    const SampleRequest request{.scorers = names->text().split(';'),
                                .first = first->value() > 0 ? std::optional(Epoch{first->value() - 1})
                                                            : std::nullopt,
                                .epochs = epochs->value()};
    workspace.cases().assignSamples(
        &workspace, theCase.result, request, [&workspace](const Result<std::vector<ScoringInfo>>& assigned) {
            if (assigned)
                workspace.messages().confirm(
                    Tr::tr("Samples assigned: %1. File > Scorer reliability lists them.")
                        .arg(assigned->size()));
            else
                workspace.messages().fail(assigned.error());
            workspace.noteCasesChanged();
        });
}

void showReliability(QWidget* parent, Workspace& workspace) {
    std::vector<AssignedSample> samples;
    FormDialog dialog(parent, Tr::tr("Scorer reliability"), Tr::tr("Open"));
    dialog.addWide(
        plainLabel(Tr::tr("To assign a sample, select a scored case in the worklist and choose More. Open a "
                          "sample that is handed in to step through its differences with F8."),
                   true));
    auto* model = new RowsModel(
        {Tr::tr("Scorer"), Tr::tr("Case"), Tr::tr("Epochs"), Tr::tr("Reference"), Tr::tr("Handed in"),
         Tr::tr("Agreement")},
        [&](int row, int column) { return sampleCell(samples[row], column); }, &dialog);
    QTableView* table = dialog.addWide(tableView(dialog.windowTitle(), model));
    sayWhenEmpty(*table, Tr::tr("No sample has been assigned yet."));
    table->setMinimumSize(70 * dialog.fontMetrics().height(), 18 * dialog.fontMetrics().height());
    QObject::connect(table, &QTableView::activated, dialog.buttons().button(QDialogButtonBox::Ok),
                     &QPushButton::click);
    const auto save = [&] {
        if (reliabilityRecords(samples).empty()) {
            showMessage(&dialog, Tr::tr("No sample has been handed in yet."));
            return;
        }
        saveBytes(workspace, askSavePath(&dialog, "reliability", {"PDF (*.pdf)"}),
                  [samples, letterhead = workspace.preferences().letterhead](const Progress&) {
                      return reliabilityPdfOf(samples, letterhead);
                  });
    };
    dialog.buttons().addButton(button(Tr::tr("Save the records by quarter…"), save),
                               QDialogButtonBox::ActionRole);
    workspace.cases().samples(&dialog, [&](Result<std::vector<AssignedSample>> found) {
        if (!found)
            workspace.messages().tell(found.error().message);
        model->reset([&] {
            samples = std::move(found).value_or(samples);
            std::ranges::reverse(samples);
            return samples.size();
        });
        table->resizeColumnsToContents();
        table->selectRow(0);
    });
    const auto check = [&]() -> Result<> {
        if (!table->currentIndex().isValid())
            return fail(Tr::tr("Select a sample."));
        const AssignedSample& chosen = samples[table->currentIndex().row()];
        return checkMayOpenSample(chosen.sample, workspace.preferences().scorer);
    };
    if (dialog.run(check)) {
        const AssignedSample chosen = samples[table->currentIndex().row()];
        openCase(parent, workspace, chosen.owner, chosen.info);
    }
}

void askToHandIn(QWidget* parent, Study& study) {
    study.keys().finishWaiting();
    if (const Result<Edit> edit = handInEdit(study.scoring(), QDate::currentDate()); !edit)
        study.messages().tell(edit.error().message);
    else if (study.checkIsOpen() && confirm(parent,
                                            Tr::tr("Hand in the sample? You then see how it differs from the "
                                                   "reference, and can no longer change it."),
                                            Tr::tr("Hand in")))
        study.setup().handIn();
}

} // namespace nightscore
