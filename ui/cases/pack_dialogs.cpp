#include "ui/cases/pack_dialogs.h"

#include "core/lab/packs/pack_file.h"
#include "ui/common/dialogs.h"

#include <QCheckBox>

namespace nightscore {
namespace {

QString packFilter() {
    return Tr::tr("Case pack") + " (*" + packExtension + ')';
}

} // namespace

void askToPack(QWidget* parent, Workspace& workspace, const Case& theCase) {
    FormDialog dialog(parent, Tr::tr("Pack for a colleague…").chopped(1), Tr::tr("Save…"));
    dialog.addWide(plainLabel(patientLine(theCase.patient, theCase.knownStart()), true));
    auto* withRecording = dialog.addWide(new QCheckBox(Tr::tr("With the recording")));
    withRecording->setChecked(true);
    const auto* anonymous = dialog.addWide(new QCheckBox(Tr::tr("Leave out patient details and dates")));
    dialog.addWide(plainLabel(
        Tr::tr("A pack holds every scoring with its history and signatures. An anonymous one holds only "
               "their stages, events and rules. Neither is encrypted."),
        true));
    if (!dialog.run())
        return;
    const PackChoices choices{.withRecording = withRecording->isChecked(),
                              .isAnonymous = anonymous->isChecked()};
    const QString name =
        choices.isAnonymous ? QString("case-%1").arg(theCase.id) : QFileInfo(theCase.path).completeBaseName();
    if (const QString path = askSavePath(parent, name, {packFilter()}); !path.isEmpty())
        workspace.cases().pack(theCase, path, choices);
}

void askToUnpack(QWidget* parent, Workspace& workspace) {
    if (const QString path = askOpenPath(parent, Tr::tr("Unpack a case…"), packFilter()); !path.isEmpty())
        workspace.cases().unpack(path);
}

} // namespace nightscore
