#include "ui/cases/adapt_dialog.h"
#include "ui/cases/anonymise_dialog.h"
#include "ui/cases/export_dialog.h"
#include "ui/cases/import_dialog.h"
#include "ui/cases/label_dialog.h"
#include "ui/cases/record_dialog.h"
#include "ui/cases/scoring_dialogs.h"
#include "ui/common/dialogs.h"
#include "ui/render/picture.h"
#include "ui/report/lab_dialog.h"
#include "ui/report/signing_dialog.h"
#include "ui/score/montage_editor.h"
#include "ui/window/main_window.h"
#include "ui/window/page_menu.h"
#include "ui/window/settings_dialogs.h"
#include "ui/window/welcome.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrinter>

namespace nightscore {

namespace {

using Scope = Keymap::Scope;
constexpr QSize paperPage(1400, 960);

void printPage(MainWindow& window) {
    QPrinter printer;
    printer.setPageOrientation(QPageLayout::Landscape);
    if (QPrintDialog(&printer, &window).exec() != QDialog::Accepted)
        return;
    QPainter painter(&printer);
    painter.setWindow({{}, paperPage});
    painter.setFont(pictureFont(13));
    window.scoreView()->paintPage(painter, QRectF({}, paperPage));
}

void savePage(MainWindow& window) {
    const Study& study = *window.workspace().study();
    if (const QString path = askSavePath(
            &window, stemOf(study) + '-' + QString::number(numberOf(study.cursor())), pictureFilters());
        !path.isEmpty())
        tellOfSaving(window.workspace(), path,
                     savePicture(path, paperPage, [&](QPainter& painter, const QRectF& box) {
                         window.scoreView()->paintPage(painter, box);
                     }));
}

void addDatabaseCommands(MainWindow& window, QMenu* menu) {
    Workspace& workspace = window.workspace();
    window.keymap().add(menu, Scope::always, "backup", Tr::tr("Check and back up the database"), {},
                        [&workspace] { workspace.cases().backUp(); });
    window.keymap().add(menu, Scope::always, "restore", Tr::tr("Restore a backup…"), {}, [&] {
        SettingsFile().setValue("folder", workspace.databasePath() + ".backups");
        const QString path = askOpenPath(&window, Tr::tr("Restore a backup…"));
        if (!path.isEmpty() &&
            confirm(
                &window,
                Tr::tr("Replace all cases by those in %1? The present database is kept beside the backups.")
                    .arg(path),
                Tr::tr("Restore it")))
            workspace.restore(path);
    });
}

void addFileMenu(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Keymap& keys = window.keymap();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&File"));
    keys.add(menu, Scope::always, "open", Tr::tr("Open a recording…"), "Ctrl+O",
             [&] { askToOpen(&window, workspace); });
    keys.add(menu, Scope::always, "demo", Tr::tr("Try a synthetic night"), {}, [&] { workspace.openDemo(); });
    keys.add(menu, Scope::study, "close", Tr::tr("Close the night"), "Ctrl+W", [&] {
        if (workspace.study()->checkIsSaved())
            workspace.close();
    });
    menu->addSeparator();
    keys.add(menu, Scope::study, "import", Tr::tr("Import a scoring") + "…", "Ctrl+I", [&] {
        importScoringInto(&window, workspace, askOpenPath(&window, Tr::tr("Import a scoring")));
    });
    keys.add(menu, Scope::study, "export", Tr::tr("Export the scoring") + "…", "Ctrl+E",
             [&] { askToExport(&window, workspace); });
    keys.add(menu, Scope::always, "anonymise", Tr::tr("Anonymous copies") + "…", {},
             [&] { askToAnonymise(&window, workspace); });
    keys.add(menu, Scope::page, "save_page", Tr::tr("Save the page…"), {}, [&] { savePage(window); });
    keys.add(menu, Scope::page, "print_page", Tr::tr("Print the page…"), "Ctrl+P",
             [&] { printPage(window); });
    menu->addSeparator();
    addDatabaseCommands(window, menu);
    keys.add(menu, Scope::always, "adapt", Tr::tr("Adapt to my lab") + "…", {},
             [&] { askToAdapt(&window, workspace); });
    keys.add(menu, Scope::always, "lab", Tr::tr("The lab's report") + "…", {},
             [&] { editLabSettings(&window, workspace); });
    keys.add(menu, Scope::always, "preferences", Tr::tr("Preferences") + "…", "Ctrl+,",
             [&] { editPreferences(&window, workspace); });
    menu->addSeparator();
    keys.add(menu, Scope::always, "quit", Tr::tr("Quit"), "Ctrl+Q", [&] { window.close(); });
}

void togglePrintedPage(Study& study) {
    std::set<Epoch> epochs = study.scoring().options.printedEpochs;
    const bool isAdded = epochs.erase(study.cursor()) == 0;
    if (isAdded && epochs.size() == maxSignalPages) {
        emit study.notice(Tr::tr("A report holds at most %1 signal pages.").arg(maxSignalPages));
    } else if (study.checkIsOpen()) {
        if (isAdded)
            epochs.insert(study.cursor());
        study.changeOptions([&](ScoringOptions& options) { options.printedEpochs = epochs; });
        emit study.hint((isAdded ? Tr::tr("The report now prints epoch %1.")
                                 : Tr::tr("The report no longer prints epoch %1."))
                            .arg(numberOf(study.cursor())));
    }
}

void addScoringMenu(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Keymap& keys = window.keymap();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("S&coring"));
    keys.add(menu, Scope::study, "undo", Tr::tr("Undo"), "Ctrl+Z", [&] { workspace.study()->undo(); })
        ->setAutoRepeat(true);
    keys.add(menu, Scope::study, "redo", Tr::tr("Redo"), "Ctrl+Shift+Z; Ctrl+Y",
             [&] { workspace.study()->redo(); })
        ->setAutoRepeat(true);
    menu->addSeparator();
    keys.add(menu, Scope::study, "scorings", Tr::tr("Scorings of this case") + "…", "Ctrl+L",
             [&] { chooseScoring(&window, workspace); });
    keys.add(menu, Scope::study, "new_scoring", Tr::tr("New empty scoring"), {},
             [&] { workspace.study()->startScoring(); });
    QAction* blind = keys.add(menu, Scope::always, "blind", Tr::tr("Blind scoring"), "Ctrl+B", [&] {
        workspace.changePreferences([](Preferences& preferences) { preferences.blind = !preferences.blind; });
    });
    blind->setCheckable(true);
    blind->setChecked(workspace.preferences().blind);
    menu->addSeparator();
    keys.add(menu, Scope::study, "record", Tr::tr("Patient and study…"), "Ctrl+R",
             [&] { editRecordOf(&window, workspace, workspace.study()->openCase()); });
    keys.add(menu, Scope::study, "unknown_labels", Tr::tr("Unknown labels") + "…", {},
             [&] { mapUnknownLabels(&window, *workspace.study()); });
    keys.add(menu, Scope::page, "report_page", Tr::tr("Put this page in the report, or take it out"),
             "Ctrl+Shift+P", [&] { togglePrintedPage(*workspace.study()); });
    menu->addSeparator();
    keys.add(menu, Scope::study, "sign", Tr::tr("Sign…"), {},
             [&] { askToSign(&window, workspace, [&](const Remark& concern) { window.follow(concern); }); });
    keys.add(menu, Scope::study, "amend", Tr::tr("Amend…"), {}, [&] { askToAmend(&window, workspace); });
}

void addChoices(Workspace& workspace, QMenu* menu, int Preferences::* setting, const std::vector<int>& values,
                const QString& unit) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&workspace, menu, setting, values, unit] {
        menu->clear();
        for (const int value : values) {
            QAction* action =
                menu->addAction(value == 0 ? Tr::tr("off") : QString::number(value) + ' ' + unit,
                                [&workspace, setting, value] {
                                    workspace.changePreferences(
                                        [&](Preferences& preferences) { preferences.*setting = value; });
                                });
            action->setCheckable(true);
            action->setChecked(workspace.preferences().*setting == value);
        }
    });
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

void addViewMenu(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Keymap& keys = window.keymap();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&View"));
    const std::array titles{Tr::tr("Cases"), Tr::tr("Score"), Tr::tr("Inspect"), Tr::tr("Report")};
    for (int view = 0; view < std::ssize(titles); ++view)
        keys.add(menu, Scope::always, QString("view_%1").arg(view + 1), titles[view],
                 QString("Ctrl+%1").arg(view + 1), [&window, view] { window.showView(View(view)); });
    menu->addSeparator();
    QMenu* montages = menu->addMenu(Tr::tr("Montage"));
    QObject::connect(montages, &QMenu::aboutToShow, montages,
                     [&window, montages] { fillMontageMenu(window, montages); });
    keys.add(menu, Scope::page, "montage", Tr::tr("Edit the montage…"), "Ctrl+M", [&] {
        if (editMontage(&window, *workspace.study()->recording(), window.scoreView()->montage()))
            window.scoreView()->loadMontage();
    });
    keys.add(menu, Scope::page, "gain_up", Tr::tr("Larger traces"), "Up",
             [&] { window.scoreView()->changeGain(std::sqrt(2)); });
    keys.add(menu, Scope::page, "gain_down", Tr::tr("Smaller traces"), "Down",
             [&] { window.scoreView()->changeGain(std::sqrt(0.5)); });
    addChoices(workspace, menu->addMenu(Tr::tr("Upper pane")), &Preferences::upperPaneSeconds,
               {10, 15, 30, 60, 90}, "s");
    addChoices(workspace, menu->addMenu(Tr::tr("Lower pane")), &Preferences::lowerPaneSeconds,
               {30, 60, 120, 180, 300, 600}, "s");
    addChoices(workspace, menu->addMenu(Tr::tr("Mains notch")), &Preferences::notchHz, {0, 50, 60}, "Hz");
    menu->addSeparator();
    const auto zoom = [&](double factor) {
        return
            [&, factor] { window.scoreView()->night().zoom(factor, onsetOf(workspace.study()->cursor())); };
    };
    keys.add(menu, Scope::page, "zoom_in", Tr::tr("Zoom into the night"), "Ctrl++; Ctrl+=", zoom(2));
    keys.add(menu, Scope::page, "zoom_out", Tr::tr("Zoom out"), "Ctrl+-", zoom(0.5));
}

void addHelpMenu(MainWindow& window) {
    Keymap& keys = window.keymap();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Help"));
    keys.add(menu, Scope::always, "manual", Tr::tr("Manual"), "F1", [&] { showManual(&window); });
    keys.add(menu, Scope::always, "keys", Tr::tr("Keys") + "…", "F2", [&] { editKeys(&window, keys); });
    keys.add(menu, Scope::always, "log", Tr::tr("Log of faults"), {}, [&] { showFaultLog(&window); });
    keys.add(menu, Scope::always, "about", Tr::tr("About Nightscore"), {}, [&] {
        QMessageBox::about(
            &window, "Nightscore",
            "Nightscore " NIGHTSCORE_VERSION "\n\n" +
                Tr::tr("Not a medical device. For adults' recordings only.") + '\n' +
                Tr::tr("Free software under the GNU GPL, version 3 or later, with no warranty."));
    });
}

} // namespace

void addMenus(MainWindow& window) {
    addFileMenu(window);
    addScoringMenu(window);
    addStageMenu(window);
    addEventMenu(window);
    addGoMenu(window);
    addViewMenu(window);
    addHelpMenu(window);
}

} // namespace nightscore
