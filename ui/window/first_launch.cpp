#include "ui/window/first_launch.h"

#include "core/base/common/settings_file.h"
#include "ui/common/dialogs.h"

#include <QLineEdit>

namespace nightscore {

void askForNameOnce(QWidget* window, Workspace& workspace) {
    constexpr const char* answered = "has_given_name";
    if (workspace.preferences().scorer != systemUserName() || SettingsFile().value(answered).toBool())
        return;
    FormDialog dialog(window, Tr::tr("Welcome to Nightscore"));
    dialog.addWide(plainLabel(Tr::tr("Your changes are logged under your name, and reports print it. You can "
                                     "change it in the preferences."),
                              true));
    const auto* name = dialog.add(new QLineEdit, Tr::tr("Your name"));
    if (!dialog.run(
            [&] { return name->text().trimmed().isEmpty() ? fail(Tr::tr("Type your name.")) : Result<>(); }))
        return;
    SettingsFile().setValue(answered, true);
    workspace.changePreferences(
        [&](Preferences& preferences) { preferences.scorer = name->text().simplified(); });
}

} // namespace nightscore
