#include "core/desk/event_words.h"
#include "core/desk/page_events.h"
#include "ui/common/dialogs.h"
#include "ui/score/event_dialogs.h"
#include "ui/score/limits_dialog.h"
#include "ui/score/roles_dialog.h"
#include "ui/window/page_menu.h"

#include <QMessageBox>

namespace nightscore {
namespace {

/// Adds commands to the Events menu, or to one of its parts.
class EventCommands {
public:
    using Command = std::function<void(Study&, EventDesk&)>;

    EventCommands(MainWindow& window, QMenu* menu) : window_(window), menu_(menu) {}

    QAction* add(const QString& id, const QString& title, const QString& keys, const Command& run) const {
        return window_.keymap().add(
            menu_, Keymap::Scope::page, id, title, keys,
            [&workspace = window_.workspace(), run] { run(*workspace.study(), *workspace.events()); });
    }
    EventCommands part(const QString& title) const { return {window_, menu_->addMenu(title)}; }
    void separate() const { menu_->addSeparator(); }

private:
    MainWindow& window_;
    QMenu* menu_;
};

void addProposingCommands(const EventCommands& menu, MainWindow& window) {
    menu.add("detect", Tr::tr("Propose events"), "Ctrl+D", [](Study&, EventDesk& desk) { desk.propose(); });
    menu.add("detect_some", Tr::tr("Choose what to propose…"), "Ctrl+Shift+D",
             [&window](Study& study, EventDesk& desk) { chooseProposals(&window, study, desk); });
    menu.add("read_pap", Tr::tr("Read the PAP settings from the device"), {},
             [](Study& study, EventDesk&) { study.setup().readPapSettings(); });
    menu.add("limits", Tr::tr("Limits of the event rules") + "…", {},
             [&window](Study&, EventDesk&) { editLimits(&window, window.workspace()); });
    menu.add("roles", Tr::tr("Roles of the channels") + "…", "Ctrl+K",
             [&window](Study&, EventDesk&) { editRoles(&window, window.workspace()); });
    QAction* patterns =
        menu.add("patterns", Tr::tr("Show spindles and other patterns"), "K",
                 [](Study&, EventDesk& desk) { desk.overlay().switchTo(!PatternOverlay::isSwitchedOn()); });
    patterns->setCheckable(true);
    patterns->setChecked(PatternOverlay::isSwitchedOn());
}

void askAboutRuleBreakers(QWidget* parent, EventReview& review, const QString& question,
                          const std::set<EventId>& breakers) {
    QMessageBox box(QMessageBox::Question, "Nightscore",
                    question + "\n\n" +
                        Tr::tr("Hypopneas among them that do not meet the scoring's rule: %1. With those, "
                               "the index stands as scored, under no rule.")
                            .arg(breakers.size()),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* byRule = box.addButton(Tr::tr("Accept all but those"), QMessageBox::AcceptRole);
    const QAbstractButton* all = box.addButton(Tr::tr("Accept those too"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == byRule)
        review.acceptRest(breakers);
    else if (box.clickedButton() == all)
        review.acceptRest();
}

void askToAcceptEvents(QWidget* parent, Study& study, EventDesk& desk) {
    if (!study.checkIsOpen())
        return;
    EventReview& review = desk.review();
    QStringList lines;
    const EventQueue& queue = review.queue();
    for (const Family family : review.openFamilies())
        lines += titleOf(family) + ": " +
                 QString::number(std::ranges::count_if(queue.rest, [family](const Event& event) {
                     return infoOf(event.type).family == family;
                 }));
    if (const auto marks = std::ranges::count_if(queue.rest, &Event::isMark); marks > 0)
        lines += Tr::tr("Marks and stretches that are left out: %1").arg(marks);
    if (lines.isEmpty()) {
        study.messages().hint(Tr::tr("No proposal is left to accept."));
        return;
    }
    QString text = Tr::tr("Accept these proposals unseen? Their families then count as fully scored, and the "
                          "report says how many were accepted in one step.") +
                   "\n\n" + lines.join('\n');
    if (!queue.questions.empty())
        text += "\n\n" + Tr::tr("Questions that are not answered yet: %1.").arg(queue.questions.size());
    std::set<EventId> breakers;
    for (const Event& event : queue.rest)
        if (isUnconfirmedHypopnea(study, desk, event))
            breakers.insert(event.id);
    if (!breakers.empty())
        askAboutRuleBreakers(parent, review, text, breakers);
    else if (confirm(parent, text, Tr::tr("Accept")))
        review.acceptRest();
}

void addSteppingCommands(const EventCommands& menu) {
    using enum EventState;
    const auto stepper = [](bool forwards, const std::set<EventState>& states) {
        return [forwards, states](Study& study, EventDesk& desk) {
            if (!desk.step(forwards, states))
                study.messages().hint(Tr::tr("There is no further event of that kind."));
        };
    };
    menu.add("next_question", Tr::tr("Next question"), "Q", [](Study&, EventDesk& desk) { desk.ask(); });
    menu.add("next_event", Tr::tr("Next event"), "E", stepper(true, {confirmed, proposed}));
    menu.add("previous_event", Tr::tr("Previous event"), "Shift+E", stepper(false, {confirmed, proposed}));
    menu.add("next_proposal", Tr::tr("Next proposed event"), "P", stepper(true, {proposed}));
    menu.add("previous_proposal", Tr::tr("Previous proposed event"), "Shift+P", stepper(false, {proposed}));
    menu.add("next_near_miss", Tr::tr("Next near miss"), "M", stepper(true, {nearMiss}));
    menu.add("previous_near_miss", Tr::tr("Previous near miss"), "Shift+M", stepper(false, {nearMiss}));
}

void addChangingCommands(const EventCommands& menu) {
    menu.add("retype_event", Tr::tr("Change to the next type"), "T",
             [](Study&, EventDesk& desk) { desk.acceptAsNextType(); });
    for (const auto& [type, key] : {std::pair(EventType::obstructiveApnea, "O"),
                                    {EventType::centralApnea, "C"},
                                    {EventType::mixedApnea, "I"},
                                    {EventType::hypopnea, "H"}})
        menu.add(QString("retype_%1").arg(int(type)), Tr::tr("Change to: %1").arg(titleOf(type)), key,
                 [wanted = type](Study&, EventDesk& desk) { desk.acceptAs(wanted); });
    menu.separate();
    menu.add("next_subtype", Tr::tr("Change to the next subtype"), "V", [](Study& study, EventDesk& desk) {
        desk.setSubtype(nextSubtypeOf(study.selectedEvent().value_or(Event())));
    });
    menu.add("link_desaturation", Tr::tr("Link another desaturation, or none"), "Y",
             [](Study&, EventDesk& desk) { desk.linkNext(LinkKind::desaturation); });
    menu.add("link_arousal", Tr::tr("Link another arousal, or none"), "J",
             [](Study&, EventDesk& desk) { desk.linkNext(LinkKind::arousal); });
}

/// A home test has no lights, so their keys bound its analysis.
EventType markFor(EventType type, const StudyTypeInfo& kind) {
    if (type == EventType::lightsOff)
        return kind.startMark;
    return type == EventType::lightsOn ? kind.stopMark : type;
}

void addCreatingCommands(const EventCommands& menu, MainWindow& window) {
    const std::map<EventType, QString> keys{{EventType::note, "N"},
                                            {EventType::bookmark, "B"},
                                            {EventType::pressure, "Ctrl+T"},
                                            {EventType::lightsOff, "L"},
                                            {EventType::lightsOn, "Shift+L"}};
    for (const EventGroup& group : addableEvents()) {
        const EventCommands part = menu.part(Tr::tr("Add: %1").arg(group.title));
        for (const EventType type : group.types)
            part.add(QString("mark_%1").arg(int(type)), titleOf(type),
                     keys.contains(type) ? keys.at(type) : QString(),
                     [&window, type](Study& study, EventDesk& desk) {
                         addEvent(&window, study, desk,
                                  {.type = markFor(type, study.type()), .onset = onsetOf(study.cursor())});
                     });
    }
}

} // namespace

void addEventMenu(MainWindow& window) {
    const EventCommands menu(window, window.menuBar()->addMenu(Tr::tr("&Events")));
    addProposingCommands(menu, window);
    menu.separate();
    addSteppingCommands(menu);
    menu.separate();
    menu.add("accept_event", Tr::tr("Accept event"), "A",
             [](Study&, EventDesk& desk) { desk.decide(EventState::confirmed); });
    menu.add("reject_event", Tr::tr("Reject event"), "X",
             [](Study&, EventDesk& desk) { desk.decide(EventState::rejected); });
    menu.add("accept_events", Tr::tr("Accept the remaining proposals…"), "Shift+A",
             [&window](Study& study, EventDesk& desk) { askToAcceptEvents(&window, study, desk); });
    addChangingCommands(menu.part(Tr::tr("Change event")));
    menu.add("delete_event", Tr::tr("Delete event"), "Del; Backspace",
             [](Study&, EventDesk& desk) { desk.deleteSelected(); });
    menu.separate();
    addCreatingCommands(menu, window);
}

} // namespace nightscore
