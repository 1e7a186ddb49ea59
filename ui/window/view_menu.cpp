#include "ui/score/montage_editor.h"
#include "ui/window/page_menu.h"

#include <QMenu>

namespace nightscore {
namespace {

/// `current` gives the value that is in force.
void addChoices(Workspace& workspace, QMenu* menu, const std::function<int()>& current,
                const std::function<void(Preferences&, int)>& set, const std::vector<int>& values,
                const QString& unit) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&workspace, menu, current, set, values, unit] {
        menu->clear();
        for (const int value : values) {
            QAction* action = menu->addAction(
                value == 0 ? Tr::tr("off") : QString::number(value) + ' ' + unit, [&workspace, set, value] {
                    workspace.changePreferences([&](Preferences& preferences) { set(preferences, value); });
                });
            action->setCheckable(true);
            action->setChecked(current() == value);
        }
    });
}

void addChoices(Workspace& workspace, QMenu* menu, int Preferences::* setting, const std::vector<int>& values,
                const QString& unit) {
    addChoices(
        workspace, menu, [&workspace, setting] { return workspace.preferences().*setting; },
        [setting](Preferences& preferences, int value) { preferences.*setting = value; }, values, unit);
}

void addLowerPaneChoices(Workspace& workspace, QMenu* menu) {
    const auto type = [&workspace] {
        return workspace.study() != nullptr ? workspace.study()->type() : studyTypes().front();
    };
    addChoices(
        workspace, menu,
        [&workspace, type] { return int(toSeconds(workspace.preferences().lowerPaneLength(type()))); },
        [type](Preferences& preferences, int seconds) {
            (type().breathingPage ? preferences.longPaneSeconds : preferences.lowerPaneSeconds) = seconds;
        },
        {30, 60, 120, 180, 300, 600}, "s");
}

void fillMontageMenu(MainWindow& window, QMenu* menu) {
    menu->clear();
    if (window.scoreView() == nullptr)
        return;
    const auto recording = window.workspace().study()->recording();
    const QString shown = window.scoreView()->montage().name;
    std::vector<Montage> montages = savedMontages(*recording);
    montages.insert(montages.begin(), {"AASM"});
    for (const Montage& montage : montages) {
        QAction* action = menu->addAction(QString(montage.name).replace('&', "&&"),
                                          [&window, recording, name = montage.name] {
                                              chooseMontage(*recording, name);
                                              window.scoreView()->loadMontage();
                                          });
        action->setCheckable(true);
        action->setChecked(montage.name == shown);
    }
    menu->addSeparator();
    menu->addAction(Tr::tr("Delete this montage"),
                    [&window, recording, shown] {
                        saveMontage(*recording, {shown});
                        window.scoreView()->loadMontage();
                    })
        ->setEnabled(shown != "AASM");
}

} // namespace

void addViewMenu(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Keymap& keys = window.keymap();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&View"));
    menu->setObjectName("view_menu");
    for (int view = 0; view <= int(View::cohort); ++view)
        keys.add(menu, Keymap::Scope::always, QString("view_%1").arg(view + 1), titleOf(View(view)),
                 QString("Ctrl+%1").arg(view + 1), [&window, view] { window.showView(View(view)); });
    keys.add(menu, Keymap::Scope::always, "own_window", Tr::tr("Move this view to a window of its own"), {},
             [&] { window.detachView(); });
    menu->addSeparator();
    keys.add(menu, Keymap::Scope::page, "side_panel", Tr::tr("Show or hide the side panel"), "F9",
             [&] { window.scoreView()->foldSidePanel(); });
    keys.add(menu, Keymap::Scope::page, "overview_rows", Tr::tr("Rows of the overview…"), {},
             [&] { window.scoreView()->night().chooseRows(); });
    menu->addSeparator();
    QMenu* montages = menu->addMenu(Tr::tr("Montage"));
    QObject::connect(montages, &QMenu::aboutToShow, montages,
                     [&window, montages] { fillMontageMenu(window, montages); });
    keys.add(menu, Keymap::Scope::page, "montage", Tr::tr("Edit the montage…"), "Ctrl+M", [&] {
        // A copy, since a growing recording is replaced while the dialog is open.
        const auto recording = workspace.study()->recording();
        if (editMontage(&window, *recording, window.scoreView()->montage()))
            window.scoreView()->loadMontage();
    });
    keys.add(menu, Keymap::Scope::page, "gain_up", Tr::tr("Larger traces"), "Up",
             [&] { window.scoreView()->changeGain(std::sqrt(2)); });
    keys.add(menu, Keymap::Scope::page, "gain_down", Tr::tr("Smaller traces"), "Down",
             [&] { window.scoreView()->changeGain(std::sqrt(0.5)); });
    addChoices(workspace, menu->addMenu(Tr::tr("Upper pane")), &Preferences::upperPaneSeconds,
               {10, 15, 30, 60, 90}, "s");
    addLowerPaneChoices(workspace, menu->addMenu(Tr::tr("Lower pane")));
    addChoices(workspace, menu->addMenu(Tr::tr("Mains notch")), &Preferences::notchHz, {0, 50, 60}, "Hz");
    menu->addSeparator();
    const auto zoom = [&](double factor) {
        return
            [&, factor] { window.scoreView()->night().zoom(factor, onsetOf(workspace.study()->cursor())); };
    };
    keys.add(menu, Keymap::Scope::page, "zoom_in", Tr::tr("Zoom into the night"), "Ctrl++; Ctrl+=", zoom(2));
    keys.add(menu, Keymap::Scope::page, "zoom_out", Tr::tr("Zoom out"), "Ctrl+-", zoom(0.5));
}

} // namespace nightscore
