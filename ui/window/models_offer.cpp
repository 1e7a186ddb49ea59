#include "ui/window/models_offer.h"

#include "ui/window/models_dialog.h"

namespace nightscore {

Notice* modelsOffer(Workspace& workspace) {
    auto* bar = new Notice(Notice::Tone::information);
    bar->setAccessibleName(Tr::tr("Models"));
    const auto offerOnceStaged = [bar, &workspace] {
        constexpr const char* offeredKey = "models_offered";
        if (workspace.study()->proposal() == nullptr)
            return;
        SettingsFile settings;
        if (settings.value(offeredKey).toBool())
            return;
        settings.setValue(offeredKey, true);
        if (ModelLibrary().names().isEmpty())
            bar->tell(Tr::tr("Two free models that learned from clinical nights can vote beside the built-in "
                             "one. Together they stage better."),
                      Tr::tr("Models") + "…", [bar, &workspace] { showModels(bar->window(), workspace); });
    };
    QObject::connect(&workspace, &Workspace::opened, bar, [bar, &workspace, offerOnceStaged] {
        QObject::connect(workspace.analysis(), &Analysis::changed, bar, offerOnceStaged);
    });
    QObject::connect(&workspace, &Workspace::closing, bar, &QWidget::hide);
    QObject::connect(&workspace, &Workspace::preferencesChanged, bar, [bar] {
        if (bar->isVisible() && !ModelLibrary().names().isEmpty())
            bar->hide();
    });
    return bar;
}

} // namespace nightscore
