#include "ui/cases/scoring_dialogs.h"
#include "ui/common/dialogs.h"
#include "ui/score/full_pass.h"
#include "ui/score/review_dialog.h"
#include "ui/score/score_dialogs.h"
#include "ui/score/second_look.h"
#include "ui/window/models_dialog.h"
#include "ui/window/page_menu.h"

namespace nightscore {
namespace {

void addLearningCommands(MainWindow& window, const PageMenu& menu) {
    Workspace& workspace = window.workspace();
    menu.add("next_followed", Tr::tr("Next restaged epoch"), "F",
             [](Study& study) { study.keys().walkFollowed(true); });
    menu.add("previous_followed", Tr::tr("Previous restaged epoch"), "Shift+F",
             [](Study& study) { study.keys().walkFollowed(false); });
    QAction* learns =
        menu.add("learn", Tr::tr("The proposal learns from my stages"), "Ctrl+Shift+L", [&workspace](Study&) {
            workspace.changePreferences(
                [](Preferences& preferences) { preferences.review.learns = !preferences.review.learns; });
            workspace.messages().hint(workspace.preferences().review.learns ? Tr::tr("Learning is on.")
                                                                            : Tr::tr("Learning is off."));
        });
    learns->setCheckable(true);
    const auto showChoice = [learns, &workspace] {
        learns->setChecked(workspace.preferences().review.learns);
    };
    QObject::connect(&workspace, &Workspace::preferencesChanged, learns, showChoice);
    showChoice();
}

void addPanelCommands(MainWindow& window, const PageMenu& menu) {
    Workspace& workspace = window.workspace();
    menu.addForAnyTime("models", Tr::tr("Models") + "…",
                       [&window] { showModels(&window, window.workspace()); });
    menu.add("stage_again", Tr::tr("Stage the night again"), {},
             [&workspace](Study&) { stageAgain(workspace); });
    menu.add("leads", Tr::tr("Leads for staging") + "…", {},
             [&window](Study& study) { chooseLeads(&window, study, *window.workspace().analysis()); });
    menu.add("add_opinion", Tr::tr("Add another program's probabilities") + "…", {}, [&window](Study&) {
        const QString path = askOpenPath(&window, Tr::tr("Add another program's probabilities"),
                                         Tr::tr("Table") + " (*.csv *.tsv *.txt *.npy)");
        if (Analysis* analysis = window.workspace().analysis(); analysis != nullptr && !path.isEmpty())
            analysis->addTable(path);
    });
    menu.add("drop_opinions", Tr::tr("Drop other programs' probabilities"), {}, [&workspace](Study&) {
        if (workspace.analysis()->tables().empty())
            workspace.messages().hint(Tr::tr("No other program's probabilities vote on this night."));
        else
            workspace.analysis()->dropTables();
    });
}

} // namespace

void addStageMenu(MainWindow& window) {
    const PageMenu menu(window, Tr::tr("&Stages"));
    constexpr std::array keys{"W; 0", "1", "2", "3", "R; 4; 5"};
    for (const Stage stage : scoredStages)
        menu.add("label_" + nameOf(stage), Tr::tr("Stage %1").arg(nameOf(stage)), keys[std::size_t(stage)],
                 [stage](Study& study) { study.keys().label(stage); });
    menu.add("label_unscored", Tr::tr("Cannot be scored"), "U",
             [](Study& study) { study.keys().label(Stage::unscored); });
    menu.separate();
    menu.add("next_doubt", Tr::tr("Next doubtful epoch"), "Space",
             [](Study& study) { study.keys().goToNextDoubt(); });
    menu.add("accept", Tr::tr("Accept the proposal"), "Return; Enter",
             [](Study& study) { study.keys().accept(); });
    menu.add("accept_and_next", Tr::tr("Accept, and go to the next doubt"), "Shift+Return; Shift+Enter",
             [](Study& study) { study.keys().acceptAndGoToDoubt(); });
    menu.add("accept_rest", Tr::tr("Accept all the rest…"), {},
             [&window](Study& study) { askToAcceptRest(&window, study); });
    menu.separate();
    addLearningCommands(window, menu);
    menu.separate();
    menu.add("full_pass", Tr::tr("Full pass from here"), "F5",
             [&window](Study&) { FullPass::startOrStop(*window.scoreView(), window.workspace()); });
    menu.add("second_look", Tr::tr("Second look"), "F6",
             [&window](Study&) { showSecondLook(window, window.workspace()); });
    menu.add("review_choices", Tr::tr("How to review") + "…", {},
             [&window](Study&) { editReviewChoices(&window, window.workspace()); });
    menu.separate();
    addPanelCommands(window, menu);
}

} // namespace nightscore
