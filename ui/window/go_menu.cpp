#include "ui/score/score_dialogs.h"
#include "ui/window/page_menu.h"

namespace nightscore {

void addGoMenu(MainWindow& window) {
    const PageMenu menu(window, Tr::tr("&Go"));
    const auto by = [](int epochs) {
        return [epochs](Study& study) { study.moveTo(study.cursor() + epochs); };
    };
    const auto extendBy = [](int epochs) {
        return [epochs](Study& study) { study.extendTo(study.cursor() + epochs); };
    };
    for (QAction* action :
         {menu.add("next", Tr::tr("Next page"), "Right",
                   [&window](Study&) { window.scoreView()->turnPage(1); }),
          menu.add("previous", Tr::tr("Previous page"), "Left",
                   [&window](Study&) { window.scoreView()->turnPage(-1); }),
          menu.add("forward", Tr::tr("Ten epochs on"), "PgDown", by(10)),
          menu.add("back", Tr::tr("Ten epochs back"), "PgUp", by(-10)),
          menu.add("select_next", Tr::tr("Select one more epoch"), "Shift+Right", extendBy(1)),
          menu.add("select_previous", Tr::tr("Select one epoch back"), "Shift+Left", extendBy(-1))})
        action->setAutoRepeat(true);
    menu.add("first", Tr::tr("First epoch"), "Home", [](Study& study) { study.moveTo({}); });
    menu.add("last", Tr::tr("Last epoch"), "End",
             [](Study& study) { study.moveTo(study.hypnogram().endEpoch()); });
    menu.add("select_to_first", Tr::tr("Select to the first epoch"), "Shift+Home",
             [](Study& study) { study.extendTo({}); });
    menu.add("select_to_last", Tr::tr("Select to the last epoch"), "Shift+End",
             [](Study& study) { study.extendTo(study.hypnogram().endEpoch()); });
    menu.add("next_nap", Tr::tr("Next nap"), "Ctrl+Right",
             [&window](Study&) { window.workspace().stepToNap(true); });
    menu.add("previous_nap", Tr::tr("Previous nap"), "Ctrl+Left",
             [&window](Study&) { window.workspace().stepToNap(false); });
    menu.add("deselect", Tr::tr("Clear the selection and notices"), "Esc", [&window](Study& study) {
        study.moveTo(study.cursor());
        window.dismissNotices();
    });
    menu.add("go_to", Tr::tr("Go to") + "…", "G; Ctrl+G",
             [&window](Study& study) { askWhereToGo(&window, study); });
    menu.separate();
    menu.add(
        "next_difference", Tr::tr("Next difference"), "F8", [](Study& study) { study.walk(true); },
        Keymap::Scope::study);
    menu.add(
        "previous_difference", Tr::tr("Previous difference"), "F7", [](Study& study) { study.walk(false); },
        Keymap::Scope::study);
}

} // namespace nightscore
