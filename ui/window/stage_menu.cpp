#include "ui/cases/scoring_dialogs.h"
#include "ui/window/page_menu.h"

namespace nightscore {
namespace {

void goToNextDoubt(Study& study) {
    if (const auto next = study.queue().after(study.cursor()))
        study.moveTo(*next);
    else
        emit study.hint(Tr::tr("No epoch is left to review."));
}

} // namespace

void addStageMenu(MainWindow& window) {
    const PageMenu menu(window, Tr::tr("&Stages"));
    constexpr std::array keys{"W; 0", "1", "2", "3", "R; 4; 5"};
    for (const Stage stage : scoredStages)
        menu.add("label_" + nameOf(stage), Tr::tr("Stage %1").arg(nameOf(stage)), keys[std::size_t(stage)],
                 [stage](Study& study) { study.label(stage); });
    menu.add("label_unscored", Tr::tr("Cannot be scored"), "U",
             [](Study& study) { study.label(Stage::unscored); });
    menu.separate();
    menu.add("next_doubt", Tr::tr("Next doubtful epoch"), "Space", goToNextDoubt);
    menu.add("accept", Tr::tr("Accept the proposal"), "Return; Enter", [](Study& study) { study.accept(); });
    menu.add("accept_rest", Tr::tr("Accept all the rest…"), {},
             [&window](Study& study) { askToAcceptRest(&window, study); });
}

} // namespace nightscore
