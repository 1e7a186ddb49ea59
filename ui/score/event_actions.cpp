#include "ui/score/event_actions.h"

#include "core/desk/page_events.h"
#include "ui/score/event_dialogs.h"

namespace nightscore {
namespace {

void addLinkMenu(QMenu& parent, const Study& study, EventDesk& desk, const Event& cause, LinkKind effect) {
    if (!canHave(cause, effect))
        return;
    QMenu& menu = *parent.addMenu(effect == LinkKind::desaturation ? Tr::tr("Its desaturation")
                                                                   : Tr::tr("Its arousal"));
    const auto linked = linkedTo(study.links(), cause.id, effect);
    for (const Event& candidate : linkCandidates(study.events(), cause, effect))
        addTicked(menu,
                  study.recording()->start().textAt(candidate.onset) + "  " +
                      depthText(desk.withDepth(candidate)),
                  linked == candidate.id, [&desk, effect, id = candidate.id] { desk.link(effect, id); });
    addTicked(menu, Tr::tr("None"), !linked, [&desk, effect] { desk.link(effect, LinkChoice::noLink); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Let the rules decide"), [&desk, effect] { desk.link(effect, {}); });
}

} // namespace

void addTicked(QMenu& menu, QString text, bool isTicked, const std::function<void()>& run) {
    QAction* action = menu.addAction(text.replace('&', "&&"), run);
    action->setCheckable(true);
    action->setChecked(isTicked);
}

void addEventActions(QMenu& menu, Study& study, EventDesk& desk, const Event& event) {
    if (!event.isConfirmed()) {
        menu.addAction(Tr::tr("Accept event"), [&desk] { desk.decide(EventState::confirmed); });
        menu.addAction(Tr::tr("Reject event"), [&desk] { desk.decide(EventState::rejected); });
        menu.addSeparator();
    }
    if (const auto akin = typesAkinTo(event.type); akin.size() > 1) {
        QMenu& types = *menu.addMenu(Tr::tr("Type"));
        for (const EventType type : akin)
            addTicked(types, titleOf(type), type == event.type, [&desk, type] { desk.acceptAs(type); });
    }
    if (const auto subtypes = subtypesOf(event.type); !subtypes.empty()) {
        QMenu& choices = *menu.addMenu(Tr::tr("Subtype"));
        for (const SubtypeInfo& info : subtypes)
            addTicked(choices, Tr::tr(info.title), info.subtype == event.details.subtype,
                      [&desk, subtype = info.subtype] { desk.setSubtype(subtype); });
        addTicked(choices, Tr::tr("None"), event.details.subtype == Subtype::none,
                  [&desk] { desk.setSubtype(Subtype::none); });
    }
    addLinkMenu(menu, study, desk, event, LinkKind::desaturation);
    addLinkMenu(menu, study, desk, event, LinkKind::arousal);
    menu.addSeparator();
    menu.addAction(Tr::tr("Edit event…"), [&study, &desk, event, parent = menu.parentWidget()] {
        editEvent(parent, study, desk, event);
    });
    if (event.isConfirmed())
        menu.addAction(Tr::tr("Delete event"), [&desk] { desk.deleteSelected(); });
}

void addCreatingActions(QMenu& menu, Study& study, EventDesk& desk, Time onset,
                        const std::optional<ShownLead>& lead) {
    for (const EventGroup& group : addableEvents()) {
        QMenu* types = menu.addMenu(Tr::tr("Add: %1").arg(group.title));
        for (const EventType type : group.types) {
            // Any other finds the row that suits it.
            const QString channel = lead && type == EventType::artefact ? lead->lead.name : QString();
            types->addAction(
                titleOf(type), [&study, &desk, type, onset, channel, parent = menu.parentWidget()] {
                    addEvent(parent, study, desk, {.type = type, .onset = onset, .channel = channel});
                });
        }
    }
}

} // namespace nightscore
