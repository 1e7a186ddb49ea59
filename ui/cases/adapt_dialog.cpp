#include "ui/cases/adapt_dialog.h"

#include "core/base/files.h"
#include "core/base/propagate.h"
#include "core/study/case_work.h"
#include "core/training/adapt.h"
#include "ui/common/dialogs.h"

namespace nightscore {

namespace {

Result<Adaptation> adaptToCases(const QString& databasePath, const Preferences& preferences,
                                const QString& target, const Progress& progress) {
    ASSIGN_OR_RETURN(const Model base, preferences.openModel());
    if (isSameFile(base.path, target))
        return failIn(target, Tr::tr("it is the model that adapting starts from. Choose another name"));
    ASSIGN_OR_RETURN(const CaseStore store, CaseStore::open(databasePath));
    ASSIGN_OR_RETURN(const auto nights, reviewedNights(store, progress));
    // A helper of its own, so that nights can be staged meanwhile.
    NnProcess nn;
    ASSIGN_OR_RETURN(Adaptation adaptation, adaptModel(nn, base, nights, {}, preferences.device, progress));
    RETURN_IF_ERROR(saveAdapted(target, adaptation));
    return adaptation;
}

} // namespace

void askToAdapt(QWidget* window, Workspace& workspace) {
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
    workspace.backgroundJob().startLong(
        Tr::tr("Adapting"),
        [path = workspace.databasePath(), preferences = workspace.preferences(),
         target](const Progress& progress) { return adaptToCases(path, preferences, target, progress); },
        [window, &workspace, target](const Result<Adaptation>& adaptation) {
            if (!adaptation)
                emit workspace.failed(adaptation.error());
            else if (!adaptation->isBetter())
                showMessage(window, adaptation->summary());
            else if (confirm(window, adaptation->summary(), Tr::tr("Use it")))
                workspace.changePreferences(
                    [&](Preferences& preferences) { preferences.modelPath = target; });
        });
}

} // namespace nightscore
