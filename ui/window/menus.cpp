#include "core/desk/following.h"
#include "core/night/recording/strict_check.h"
#include "ui/cases/adapt_dialog.h"
#include "ui/cases/anonymise_dialog.h"
#include "ui/cases/export_dialog.h"
#include "ui/cases/import_dialog.h"
#include "ui/cases/label_dialog.h"
#include "ui/cases/opening.h"
#include "ui/cases/pack_dialogs.h"
#include "ui/cases/patient_studies.h"
#include "ui/cases/record_dialog.h"
#include "ui/cases/reliability_dialog.h"
#include "ui/cases/scoring_dialogs.h"
#include "ui/cases/worklist_dialogs.h"
#include "ui/common/dialogs.h"
#include "ui/live/follow_bar.h"
#include "ui/render/picture.h"
#include "ui/render/report_painter.h"
#include "ui/report/lab_dialog.h"
#include "ui/report/signing_dialog.h"
#include "ui/window/command_search.h"
#include "ui/window/main_window.h"
#include "ui/window/page_menu.h"
#include "ui/window/settings_dialogs.h"
#include "ui/window/welcome.h"

#include <QMenuBar>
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
    window.workspace().logExport();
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

void saveHypnogram(MainWindow& window) {
    Workspace& workspace = window.workspace();
    if (const QString path =
            askSavePath(&window, stemOf(*workspace.study()) + "-hypnogram", pictureFilters());
        !path.isEmpty())
        tellOfSaving(workspace, path, saveHypnogramPicture(path, workspace.analysis()->report().report));
}

/// The page of the manual, and its heading, for what is on screen.
QString helpTopicOf(const MainWindow& window) {
    const std::map<View, QString> pages{{View::cases, "manual.md#work-through-the-list"},
                                        {View::inspect, "inspect.md"},
                                        {View::report, "reports.md"},
                                        {View::cohort, "cohort.md"}};
    const std::map<Step, QString> ofSteps{{Step::setUp, "manual.md#set-up-a-study"},
                                          {Step::stages, "reviewing.md"},
                                          {Step::events, "events.md"}};
    if (pages.contains(window.view()))
        return pages.at(window.view());
    return window.scoreView() != nullptr ? ofSteps.at(window.step()) : "manual.md";
}

void checkRecording(Workspace& workspace) {
    const auto recording = workspace.study()->recording();
    workspace.backgroundJob().startLong(
        Tr::tr("Check the recording's format"),
        [recording](const Progress&) { return Result<QString>(strictVerdictText(recording->path())); },
        [&workspace, recording](const Result<QString>& verdict) {
            if (verdict)
                workspace.messages().tell(
                    (QStringList{QFileInfo(recording->path()).fileName() + ": " + *verdict} +
                     recording->warnings())
                        .join('\n'));
        });
}

void addDatabaseCommands(MainWindow& window, QMenu* menu) {
    Workspace& workspace = window.workspace();
    window.keymap().add(menu, Scope::always, "backup", Tr::tr("Check and back up the database"), {},
                        [&workspace] { workspace.cases().backUp(); });
    window.keymap().add(menu, Scope::always, "restore", Tr::tr("Restore a backup…"), {}, [&] {
        SettingsFile().setValue("folder", localStemOf(workspace.databasePath()) + ".backups");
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

void addSyntheticStudies(MainWindow& window, QMenu* menu) {
    for (const auto& [study, title] : {std::pair(SyntheticStudy::homeTest, titleOf(StudyType::homeTest)),
                                       {SyntheticStudy::splitNight, titleOf(StudyType::titration)},
                                       {SyntheticStudy::mslt, titleOf(StudyType::mslt)},
                                       {SyntheticStudy::mwt, titleOf(StudyType::mwt)},
                                       {SyntheticStudy::child, Tr::tr("A child's night")}})
        window.keymap().add(
            menu, Scope::always, "demo_" + syntheticStudyKeys().at(int(study)), title, {},
            [&workspace = window.workspace(), chosen = study] { workspace.openDemo(chosen); });
    window.keymap().add(menu, Scope::always, "demo_live", Tr::tr("A split night as it is recorded"), {},
                        [&workspace = window.workspace()] { workspace.following().openDemo(); });
}

void addLabCommands(MainWindow& window, QMenu* menu) {
    Workspace& workspace = window.workspace();
    Keymap& keys = window.keymap();
    keys.add(menu, Scope::study, "pack", Tr::tr("Pack for a colleague…"), {},
             [&] { askToPack(&window, workspace, Case(workspace.study()->openCase())); });
    keys.add(menu, Scope::always, "unpack", Tr::tr("Unpack a case…"), {},
             [&] { askToUnpack(&window, workspace); });
    keys.add(menu, Scope::always, "watch", Tr::tr("Watched folder") + "…", {},
             [&] { askToWatch(&window, workspace); });
    keys.add(menu, Scope::always, "reliability", Tr::tr("Scorer reliability") + "…", {},
             [&] { showReliability(&window, workspace); });
}

void addFileMenu(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Keymap& keys = window.keymap();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&File"));
    keys.add(menu, Scope::always, "open", Tr::tr("Open a recording…"), "Ctrl+O",
             [&] { askToOpen(&window, workspace); });
    keys.add(menu, Scope::always, "follow", Tr::tr("Follow a growing recording…"), {},
             [&] { askToFollow(&window, workspace); });
    keys.add(menu, Scope::always, "demo", Tr::tr("Try a synthetic night"), {}, [&] { workspace.openDemo(); });
    addSyntheticStudies(window, menu->addMenu(Tr::tr("Try another synthetic study")));
    keys.add(menu, Scope::study, "close", Tr::tr("Close the night"), "Ctrl+W", [&] {
        if (workspace.study()->saver().checkIsSaved())
            workspace.close();
    });
    keys.add(menu, Scope::study, "check_recording", Tr::tr("Check the recording's format"), {},
             [&] { checkRecording(workspace); });
    menu->addSeparator();
    keys.add(menu, Scope::study, "import", Tr::tr("Import a scoring") + "…", "Ctrl+I", [&] {
        importScoringInto(&window, workspace, askOpenPath(&window, Tr::tr("Import a scoring")));
    });
    keys.add(menu, Scope::study, "export", Tr::tr("Export the scoring") + "…", "Ctrl+E",
             [&] { askToExport(&window, workspace); });
    keys.add(menu, Scope::always, "anonymise", Tr::tr("Anonymous copies") + "…", {},
             [&] { askToAnonymise(&window, workspace); });
    keys.add(menu, Scope::study, "save_hypnogram", Tr::tr("Save the hypnogram as a picture…"), {},
             [&] { saveHypnogram(window); });
    keys.add(menu, Scope::page, "save_page", Tr::tr("Save the page…"), {}, [&] { savePage(window); });
    keys.add(menu, Scope::page, "print_page", Tr::tr("Print the page…"), "Ctrl+P",
             [&] { printPage(window); });
    menu->addSeparator();
    addLabCommands(window, menu);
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
        study.messages().tell(Tr::tr("A report holds at most %1 signal pages.").arg(maxSignalPages));
    } else if (study.checkIsOpen()) {
        if (isAdded)
            epochs.insert(study.cursor());
        study.changeOptions([&](ScoringOptions& options) { options.printedEpochs = epochs; });
        study.messages().hint((isAdded ? Tr::tr("The report now prints epoch %1.")
                                       : Tr::tr("The report no longer prints epoch %1."))
                                  .arg(numberOf(study.cursor())));
    }
}

void addScoringMenu(MainWindow& window) {
    Workspace& workspace = window.workspace();
    Keymap& keys = window.keymap();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("S&coring"));
    for (const Step step : steps)
        keys.add(menu, Scope::study, commandOf(step), Tr::tr("Step: %1").arg(titleOf(step)),
                 QString("Alt+%1").arg(int(step) + 1), [&window, step] { window.startStep(step); });
    menu->addSeparator();
    keys.add(menu, Scope::study, "undo", Tr::tr("Undo"), "Ctrl+Z", [&] { workspace.study()->keys().undo(); })
        ->setAutoRepeat(true);
    keys.add(menu, Scope::study, "redo", Tr::tr("Redo"), "Ctrl+Shift+Z; Ctrl+Y",
             [&] { workspace.study()->keys().redo(); })
        ->setAutoRepeat(true);
    menu->addSeparator();
    keys.add(menu, Scope::study, "scorings", Tr::tr("Scorings of this case") + "…", "Ctrl+L",
             [&] { chooseScoring(&window, workspace); });
    keys.add(menu, Scope::study, "adopt", Tr::tr("Adopt this scoring…"), {},
             [&] { askToAdopt(&window, workspace); });
    keys.add(menu, Scope::study, "new_scoring", Tr::tr("New empty scoring"), {},
             [&] { workspace.study()->versions().startScoring(); });
    QAction* blind = keys.add(menu, Scope::always, "blind", Tr::tr("Blind scoring"), "Ctrl+B", [&] {
        workspace.changePreferences([](Preferences& preferences) { preferences.blind = !preferences.blind; });
    });
    blind->setCheckable(true);
    blind->setChecked(workspace.preferences().blind);
    menu->addSeparator();
    keys.add(menu, Scope::study, "record", Tr::tr("Patient and study…"), "Ctrl+R",
             [&] { editRecordOf(&window, workspace, workspace.study()->openCase()); });
    keys.add(menu, Scope::study, "patients_studies", Tr::tr("The patient's studies") + "…", {},
             [&] { showPatientsStudies(&window, workspace, Case(workspace.study()->openCase())); });
    keys.add(menu, Scope::study, "test_recordings", Tr::tr("Recordings of this test") + "…", {},
             [&] { chooseTestRecordings(&window, workspace); });
    keys.add(menu, Scope::study, "unknown_labels", Tr::tr("Unknown labels") + "…", {},
             [&] { mapUnknownLabels(&window, *workspace.study()); });
    keys.add(menu, Scope::page, "report_page", Tr::tr("Put this page in the report, or take it out"),
             "Ctrl+Shift+P", [&] { togglePrintedPage(*workspace.study()); });
    menu->addSeparator();
    keys.add(menu, Scope::study, "sign", Tr::tr("Sign…"), {},
             [&] { askToSign(&window, workspace, [&](const Remark& concern) { window.follow(concern); }); });
    keys.add(menu, Scope::study, "review", Tr::tr("Review as the physician…"), {},
             [&] { askToReview(&window, workspace); });
    keys.add(menu, Scope::study, "return", Tr::tr("Return to the scorer…"), {},
             [&] { askToReturn(&window, workspace); });
    keys.add(menu, Scope::study, "amend", Tr::tr("Amend…"), {}, [&] { askToAmend(&window, workspace); });
    keys.add(menu, Scope::study, "hand_in", Tr::tr("Hand in the sample…"), {},
             [&] { askToHandIn(&window, *workspace.study()); });
}

void addHelpMenu(MainWindow& window) {
    Keymap& keys = window.keymap();
    QMenu* menu = window.menuBar()->addMenu(Tr::tr("&Help"));
    keys.add(menu, Scope::always, "manual", Tr::tr("Manual"), "F1",
             [&] { showManual(&window, helpTopicOf(window)); });
    keys.add(menu, Scope::always, "find_command", Tr::tr("Find a command") + "…", "Ctrl+F",
             [&] { searchCommands(&window, keys); });
    keys.add(menu, Scope::always, "keys", Tr::tr("Keys") + "…", "F2", [&] { editKeys(&window, keys); });
    keys.add(menu, Scope::always, "log", Tr::tr("Log of faults"), {}, [&] { showFaultLog(&window); });
    keys.add(menu, Scope::always, "about", Tr::tr("About Nightscore"), {}, [&] {
        QStringList lines{
            "Nightscore " NIGHTSCORE_VERSION,
            Tr::tr("Not a medical device. Staging was checked on adults only.") + '\n' +
                Tr::tr("Free software under the GNU GPL, version 3 or later, with no warranty.")};
        for (const Result<>& part : {NnProcess::checkIsInstalled(), checkWritesSvg()})
            if (!part)
                lines += part.error().message;
        showMessage(&window, lines.join("\n\n"));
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
    // The toolbar follows the keys too.
    for (const auto& [command, step] : {std::pair("next_doubt", Step::stages),
                                        {"accept_and_next", Step::stages},
                                        {"detect", Step::events},
                                        {"next_question", Step::events},
                                        {"next_proposal", Step::events}})
        QObject::connect(window.keymap().action(command), &QAction::triggered, &window,
                         [&window, shown = step] {
                             if (window.workspace().study()->type().isStaged() || shown == Step::events)
                                 window.showStep(shown);
                         });
}

} // namespace nightscore
