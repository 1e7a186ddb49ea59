#include "ui/cases/adapt_dialog.h"

#include "core/staging/training/adapt.h"
#include "ui/common/dialogs.h"

namespace nightscore {

void askToAdapt(QWidget* window, Workspace& workspace) {
    if (const Result<> helper = NnProcess::checkIsInstalled(); !helper) {
        showMessage(window, helper.error().message);
        return;
    }
    FormDialog dialog(window, Tr::tr("Adapt to my lab"), Tr::tr("Start…"));
    dialog.addWide(
        plainLabel(Tr::tr("A copy of the chosen model learns from the epochs that people have reviewed or "
                          "imported in your cases, never from proposals accepted in bulk. "
                          "A third of the patients are held out to compare the two models. You can go on "
                          "working meanwhile."),
                   true));
    const QString target =
        dialog.run() ? askSavePath(window, "my-lab", {Tr::tr("Model") + " (*.safetensors)"}) : QString();
    if (target.isEmpty())
        return;
    workspace.cases().adapt(target, [window, &workspace, target](const Result<Adaptation>& adaptation) {
        if (!adaptation)
            workspace.messages().fail(adaptation.error());
        else if (!adaptation->isBetter())
            showMessage(window, adaptation->summary());
        else if (confirm(window, adaptation->summary(), Tr::tr("Use it")))
            workspace.changePreferences([&](Preferences& preferences) { preferences.modelPath = target; });
    });
}

} // namespace nightscore
