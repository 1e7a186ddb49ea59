#include "core/scoring/edits.h"
#include "ui/score/limits_dialog.h"
#include "ui/score/score_dialogs.h"
#include "ui/window/page_menu.h"

namespace nightscore {
namespace {

void stepTo(Study& study, bool forwards, std::initializer_list<EventState> states) {
    if (!study.stepToEvent(forwards, [&](const Event& event) {
            return std::ranges::find(states, event.state) != states.end();
        }))
        emit study.hint(Tr::tr("There is no further event of that kind."));
}

} // namespace

void addEventMenu(MainWindow& window) {
    using enum EventState;
    const PageMenu menu(window, Tr::tr("&Events"));
    Workspace& workspace = window.workspace();
    menu.add("detect", Tr::tr("Propose events"), "Ctrl+D",
             [&workspace](Study&) { workspace.events()->propose(); });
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
    menu.add("accept_event", Tr::tr("Accept event"), "A",
             [&workspace](Study&) { workspace.events()->decide(confirmed); });
    menu.add("reject_event", Tr::tr("Reject event"), "X",
             [&workspace](Study&) { workspace.events()->decide(rejected); });
    menu.add("retype_event", Tr::tr("Change to the next type"), "T", [&workspace](Study&) {
        workspace.events()->decide(confirmed,
                                   nextTypeAfter(workspace.study()->selectedEvent().value_or(Event()).type));
    });
    for (const auto& [type, key] : {std::pair(EventType::obstructiveApnea, "O"),
                                    {EventType::centralApnea, "C"},
                                    {EventType::mixedApnea, "I"},
                                    {EventType::hypopnea, "H"}})
        menu.add(QString("retype_%1").arg(int(type)), Tr::tr("Change to: %1").arg(titleOf(type)), key,
                 [&workspace, wanted = type](Study&) { workspace.events()->decide(confirmed, wanted); });
    menu.add("delete_event", Tr::tr("Delete event"), "Del; Backspace",
             [&workspace](Study&) { workspace.events()->deleteSelected(); });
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

} // namespace nightscore
