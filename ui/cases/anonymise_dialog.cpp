#include "ui/cases/anonymise_dialog.h"

#include "core/night/privacy/anonymous_copy.h"
#include "ui/common/dialogs.h"

#include <QFileInfo>
#include <QPlainTextEdit>

namespace nightscore {
namespace {

void anonymiseFile(QWidget* window, Workspace& workspace, const QString& path) {
    if (path.isEmpty())
        return;
    const QString filter = path.endsWith(".bdf", Qt::CaseInsensitive) ? "BDF (*.bdf)" : "EDF (*.edf)";
    const QString copy = askSavePath(window, "anonymous", {filter});
    saveInBackground(workspace, copy, [path, copy](const Progress& progress) {
        return writeAnonymousCopy(path, copy, progress);
    });
}

void showPairs(QWidget* window, const AnonymousFolder& written) {
    QStringList lines = written.tally.failures;
    for (const auto& [original, copy] : written.pairs)
        lines += QFileInfo(copy).fileName() + '\t' + original;
    FormDialog dialog(window, Tr::tr("Anonymous copies"));
    dialog.addWide(plainLabel(Tr::tr("Copies written: %1. Files that failed: %2. This list is the only "
                                     "record of whose each copy is: keep it apart from them.")
                                  .arg(written.pairs.size())
                                  .arg(written.tally.failures.size()),
                              true));
    auto* list = dialog.addWide(new QPlainTextEdit(lines.join('\n')));
    list->setAccessibleName(dialog.windowTitle());
    list->setReadOnly(true);
    list->setMinimumWidth(44 * dialog.fontMetrics().height());
    dialog.buttons().button(QDialogButtonBox::Cancel)->hide();
    dialog.run();
}

void anonymiseFolder(QWidget* window, Workspace& workspace) {
    const QString folder = askFolder(window, Tr::tr("The folder of recordings"));
    const QString copies =
        folder.isEmpty() ? QString() : askFolder(window, Tr::tr("The folder for the copies"));
    if (copies.isEmpty())
        return;
    workspace.backgroundJob().startLong(
        Tr::tr("Anonymous copies"),
        [folder, copies](const Progress& progress) { return writeAnonymousFolder(folder, copies, progress); },
        [window, &workspace](const Result<AnonymousFolder>& written) {
            if (written)
                showPairs(window, *written);
            else
                workspace.messages().fail(written.error());
        });
}

} // namespace

void askToAnonymise(QWidget* window, Workspace& workspace) {
    enum Source : std::uint8_t { openRecording, anotherRecording, folder };
    FormDialog dialog(window, Tr::tr("Anonymous copies"), Tr::tr("Choose…"));
    dialog.addWide(plainLabel(Tr::tr("A copy has the same samples and known annotations, and no name, date "
                                     "or free text. The recording is not touched."),
                              true));
    QComboBox* source = dialog.add(comboBox(Tr::tr("Copy"), {}));
    if (workspace.study() != nullptr)
        source->addItem(Tr::tr("The open recording"), openRecording);
    source->addItem(Tr::tr("A recording"), anotherRecording);
    source->addItem(Tr::tr("A folder of recordings"), folder);
    if (!dialog.run())
        return;
    if (source->currentData().toInt() == folder)
        anonymiseFolder(window, workspace);
    else if (source->currentData().toInt() == openRecording)
        anonymiseFile(window, workspace, workspace.study()->recording()->path());
    else
        anonymiseFile(window, workspace, askOpenPath(window, Tr::tr("A recording")));
}

} // namespace nightscore
