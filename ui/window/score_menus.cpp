#include "core/scoring/edits.h"
#include "ui/cases/scoring_dialogs.h"
#include "ui/score/score_dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/settings_dialogs.h"

#include <QMenuBar>

namespace nightscore {

namespace {

/// Adds commands that act on the open study, while its page is shown.
class PageMenu {
public:
    PageMenu(MainWindow& window, const QString& title)
        : window_(window), menu_(window.menuBar()->addMenu(title)) {}

    QAction* add(const QString& id, const QString& title, const QString& keys,
                 const std::function<void(Study&)>& run, Keymap::Scope scope = Keymap::Scope::page) const {
        return window_.keymap().add(menu_, scope, id, title, keys,
                                    [&workspace = window_.workspace(), run] { run(*workspace.study()); });
    }
    void separate() const { menu_->addSeparator(); }

private:
    MainWindow& window_;
    QMenu* menu_;
};

void goToNextDoubt(Study& study) {
    if (const auto next = study.queue().after(study.cursor()))
        study.moveTo(*next);
    else
        emit study.hint(Tr::tr("No epoch is left to review."));
}

void stepTo(Study& study, bool forwards, std::initializer_list<EventState> states) {
    if (!study.stepToEvent(forwards, [&](const Event& event) {
            return std::ranges::find(states, event.state) != states.end();
        }))
        emit study.hint(Tr::tr("There is no further event of that kind."));
}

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

void addEventMenu(MainWindow& window) {
    using enum EventState;
    const PageMenu menu(window, Tr::tr("&Events"));
    Workspace& workspace = window.workspace();
    menu.add("detect", Tr::tr("Propose events"), "Ctrl+D",
             [&workspace](Study&) { workspace.analysis()->detectEvents(); });
    menu.add("limits", Tr::tr("Limits of the event rules") + "…", {},
             [&](Study&) { editLimits(&window, workspace); });
    menu.separate();
    menu.add("next_event", Tr::tr("Next event"), "E",
             [](Study& study) { stepTo(study, true, {confirmed, proposed}); });
    menu.add("previous_event", Tr::tr("Previous event"), "Shift+E",
             [](Study& study) { stepTo(study, false, {confirmed, proposed}); });
    menu.add("next_proposal", Tr::tr("Next proposed event"), "P",
             [](Study& study) { stepTo(study, true, {proposed}); });
    menu.add("next_near_miss", Tr::tr("Next near miss"), "M",
             [](Study& study) { stepTo(study, true, {nearMiss}); });
    menu.add("previous_near_miss", Tr::tr("Previous near miss"), "Shift+M",
             [](Study& study) { stepTo(study, false, {nearMiss}); });
    menu.separate();
    menu.add("accept_event", Tr::tr("Accept event"), "A", [](Study& study) { study.decideEvent(confirmed); });
    menu.add("reject_event", Tr::tr("Reject event"), "X", [](Study& study) { study.decideEvent(rejected); });
    menu.add("retype_event", Tr::tr("Change to the next type"), "T", [](Study& study) {
        study.decideEvent(confirmed, nextTypeAfter(study.selectedEvent().value_or(Event()).type));
    });
    for (const auto& [type, key] : {std::pair(EventType::obstructiveApnea, "O"),
                                    {EventType::centralApnea, "C"},
                                    {EventType::mixedApnea, "I"},
                                    {EventType::hypopnea, "H"}})
        menu.add(QString("retype_%1").arg(int(type)), Tr::tr("Change to: %1").arg(titleOf(type)), key,
                 [wanted = type](Study& study) { study.decideEvent(confirmed, wanted); });
    menu.add("delete_event", Tr::tr("Delete event"), "Del; Backspace",
             [](Study& study) { study.deleteEvent(); });
    menu.separate();
    for (const auto& [type, key] : {std::pair(EventType::note, "N"),
                                    {EventType::bookmark, "B"},
                                    {EventType::lightsOff, "L"},
                                    {EventType::lightsOn, "Shift+L"},
                                    {EventType::position, ""},
                                    {EventType::pressure, ""}})
        menu.add(QString("mark_%1").arg(int(type)), Tr::tr("Add: %1").arg(titleOf(type)), key,
                 [&window, wanted = type](Study& study) {
                     addMark(&window, study, {wanted, onsetOf(study.cursor())});
                 });
}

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

} // namespace

void addScoreMenus(MainWindow& window) {
    addStageMenu(window);
    addEventMenu(window);
    addGoMenu(window);
}

} // namespace nightscore
