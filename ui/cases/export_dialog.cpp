#include "ui/cases/export_dialog.h"

#include "core/night/exchange/exchange.h"
#include "ui/common/dialogs.h"
#include "ui/render/report_painter.h"

namespace nightscore {

void askToExport(QWidget* parent, Workspace& workspace) {
    workspace.takeTyping();
    const Study& study = *workspace.study();
    ScoringDocument document = study.stored().document(study.openCase());
    FormDialog dialog(parent, Tr::tr("Export the scoring"));
    QComboBox* choice = dialog.add(comboBox(Tr::tr("Format"), {}));
    for (const ExportFormat& format : exportFormats())
        choice->addItem(Tr::tr(format.title));
    choice->addItem(Tr::tr("A picture of the night"));
    const auto* anonymous = dialog.addWide(new QCheckBox(Tr::tr("Leave out patient details and dates")));
    if (!document.provenance.unreviewed.empty())
        dialog.addWide(plainLabel(Tr::tr("Stages that a model proposed and no person has reviewed: %1.")
                                      .arg(document.provenance.unreviewed.size()),
                                  true));
    if (!dialog.run())
        return;
    if (anonymous->isChecked())
        anonymise(document);
    const QString name = anonymous->isChecked() ? "scoring" : stemOf(*workspace.study()) + "-scoring";
    if (choice->currentIndex() == std::ssize(exportFormats())) {
        const QString path = askSavePath(parent, name, pictureFilters());
        const Report report = workspace.analysis()->report().report;
        saveInBackground(
            workspace, path,
            [path, shown = anonymous->isChecked() ? report.anonymous() : report](const Progress&) {
                return saveHypnogramPicture(path, shown).map([] { return QStringList(); });
            });
        return;
    }
    const ExportFormat format = exportFormats()[choice->currentIndex()];
    const QString path = askSavePath(parent, name,
                                     {QString("%1 (*.%2)")
                                          .arg(choice->currentText().remove('(').remove(')'),
                                               QString(format.extension).section('.', -1))});
    saveInBackground(workspace, path, [path, format, document](const Progress&) {
        return exportScoring(document, format, path).map([](const Exported& exported) {
            return exported.warnings;
        });
    });
}

} // namespace nightscore
