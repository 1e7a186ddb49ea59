#include "core/desk/event_desk.h"

#include "core/desk/event_words.h"
#include "core/night/detection/detect.h"
#include "core/night/detection/oxygen.h"
#include "core/night/report/indices.h"
#include "core/night/scoring/edits.h"
#include "core/night/scoring/overlaps.h"

#include <QCryptographicHash>
#include <QScopedValueRollback>

namespace nightscore {
namespace {

/// By a hash, since a path may name the patient.
QString flowSettingOf(const Recording& recording) {
    return "flow/" + QCryptographicHash::hash(recording.path().toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

EventDesk::EventDesk(Study& study) : study_(study) {
    connect(&study, &Study::cursorChanged, this, &EventDesk::followSelection);
    connect(&study, &Study::scoringChanged, this, [this] { many_.clear(); });
}

QString EventDesk::flowChannel() const {
    const QString name = SettingsFile().value(flowSettingOf(*study_.recording())).toString();
    return channelNamed(*study_.recording(), name) ? name : QString();
}

void EventDesk::chooseFlowChannel(const QString& name) {
    if (name.isEmpty())
        SettingsFile().remove(flowSettingOf(*study_.recording()));
    else
        SettingsFile().setValue(flowSettingOf(*study_.recording()), name);
}

void EventDesk::propose(const std::set<DetectorKind>& kinds, bool thenAsks) {
    if (!study_.checkIsOpen())
        return;
    if (study_.sight() == Sight::blind) {
        study_.messages().tell(Tr::tr("No events are proposed in blind scoring."));
        return;
    }
    DetectionRequest request = detectionRequestOf(study_.scoring(), study_.hypnogram(), study_.age());
    request.flowChannel = flowChannel();
    if (!kinds.empty())
        request.kinds = kinds;
    detectionJob_.startLong(
        Tr::tr("Proposing events"),
        [recording = study_.recording(), request](const Progress& progress) {
            return detectEvents(*recording, request, progress);
        },
        [this, thenAsks, from = study_.cursor()](const Result<Detection>& found) {
            if (found)
                takeProposals(*found);
            else
                study_.messages().tell(found.error().message);
            // Not if the scorer has gone on to work elsewhere meanwhile.
            if (found && thenAsks && study_.cursor() == from)
                ask();
        });
}

void EventDesk::takeProposals(const Detection& found) {
    if (!review_.apply(proposalEdit(study_.unhidden().scoring, found)))
        return;
    review_.noteSearched(found.searched);
    const auto count = [this](EventState state) {
        return std::ranges::count(study_.events(), state, &Event::state);
    };
    study_.messages().confirm(Tr::tr("Proposed events: %1. Near misses: %2.")
                                  .arg(count(EventState::proposed))
                                  .arg(count(EventState::nearMiss)) +
                              ' ' + Tr::tr("Q asks about those that settle most."));
    if (!found.warnings.isEmpty())
        study_.messages().tellBriefly(found.warnings.join(' '));
}

void EventDesk::ask() {
    const EventQueue& queue = review_.queue();
    if (!queue.questions.empty()) {
        asked_ = queue.questions.front().id;
        reveal(asked_);
        study_.messages().hint(Tr::tr("A accepts it, and X rejects it."));
        return;
    }
    QString text = Tr::tr("No question is left.");
    if (!queue.rest.empty() || !review_.openFamilies().empty())
        text += ' ' + Tr::tr("Shift+A accepts the rest: %1.").arg(queue.rest.size());
    else if (searchedFamiliesOf(study_.scoring()).empty() && study_.sight() != Sight::blind)
        text = Tr::tr("No events are proposed yet. Ctrl+D proposes them.");
    selectInPlace(0);
    study_.messages().hint(text);
}

void EventDesk::followSelection() {
    many_.clear();
    if (holdsPage_)
        return;
    focus_.reset();
    const auto event = study_.selectedEvent();
    if (!event || event->duration == Time() || study_.selection().count() > 1)
        return;
    const auto rangeOfLinked = [this](std::optional<EventId> id) {
        return id ? std::optional(study_.scoring().events.at(*id).range()) : std::nullopt;
    };
    focus_ = EventFocus{.event = *event,
                        .desaturation = rangeOfLinked(study_.links().desaturationOf(event->id)),
                        .arousal = rangeOfLinked(study_.links().arousalOf(event->id))};
}

/// A stage key must label the epoch that is in view.
void EventDesk::moveCursorToFocus() {
    if (!focus_)
        return;
    const EventId id = focus_->event.id;
    const Epoch inView = epochAt(focus_->pageOf(Pane::upper, epochLength).start + epochLength / 2);
    if (inView == study_.cursor())
        return;
    const QScopedValueRollback holding(holdsPage_, true);
    study_.moveTo(inView);
    study_.selectEvent(id);
}

void EventDesk::reveal(EventId id) {
    study_.selectEvent(id, true);
    moveCursorToFocus();
}

void EventDesk::selectInPlace(EventId id) {
    const QScopedValueRollback holding(holdsPage_, true);
    study_.selectEvent(id);
}

bool EventDesk::passes(const EventFilter& filter, const Event& event) const {
    const bool asksForChance = filter.confidenceFrom || filter.confidenceBelow;
    return filter.passes(asksForChance ? review_.withChance(event) : event) &&
           (!filter.isOfRuleBreakers || isFlagged(study_, *this, event));
}

bool EventDesk::step(bool forwards, const std::set<EventState>& states) {
    asked_ = 0;
    const auto counts = review_.counting();
    const bool isOfUndecided = !states.contains(EventState::confirmed);
    EventFilter wanted = filter_;
    wanted.states = states;
    if (!study_.stepToEvent(forwards, [&](const Event& event) {
            return passes(wanted, event) && (!isOfUndecided || counts(event));
        }))
        return false;
    moveCursorToFocus();
    return true;
}

void EventDesk::settle(Event decided) {
    if (decided.details.settled == Settled::inBulk)
        decided.details.settled = Settled::byPerson;
    const Event before = study_.scoring().events.at(decided.id);
    Edit edit = decisionEdit(study_.unhidden().scoring, study_.links(), decided);
    if (decided.isConfirmed())
        reviveEffects(edit, study_.unhidden().scoring, {decided.id}, study_.limits().linkDelays());
    if (!review_.apply(edit) || !awaitsDecision(before))
        return;
    if (before.id == asked_)
        ask();
    else if (!step(true, {before.state}) && !step(false, {before.state}))
        endStepping();
}

void EventDesk::endStepping() {
    study_.selectEvent(0);
    if (!review_.openFamilies().empty())
        study_.messages().hint(
            Tr::tr("That was the last. Q asks about what is still open, and Shift+A finishes."));
}

void EventDesk::decideMany(EventState state) {
    Edit edit = bulkDecisionEdit(study_.unhidden().scoring, study_.links(), many_, state);
    if (state == EventState::confirmed)
        reviveEffects(edit, study_.unhidden().scoring, many_, study_.limits().linkDelays());
    if (!review_.apply(edit))
        return;
    selectInPlace(0);
    const QString text = state == EventState::confirmed ? Tr::tr("Accepted, with what is linked: %1")
                                                        : Tr::tr("Rejected, with what is linked: %1");
    study_.messages().hint(text.arg(edit.events.size()));
}

void EventDesk::decide(EventState state) {
    if (!many_.empty()) {
        decideMany(state);
    } else if (auto event = study_.selectedEvent()) {
        event->state = state;
        settle(*event);
    }
}

void EventDesk::acceptAs(EventType type) {
    auto event = study_.selectedEvent();
    if (!event)
        return;
    if (std::ranges::count(typesAkinTo(event->type), type) == 0) {
        study_.messages().hint(
            Tr::tr("%1 cannot be changed to: %2").arg(titleOf(event->type), titleOf(type)));
        return;
    }
    event->state = EventState::confirmed;
    settle(retyped(*event, type));
}

void EventDesk::acceptAsNextType() {
    const auto event = study_.selectedEvent();
    if (!event)
        return;
    if (nextTypeAfter(event->type) == event->type)
        study_.messages().hint(Tr::tr("There is no other type for: %1").arg(titleOf(event->type)));
    else
        acceptAs(nextTypeAfter(event->type));
}

void EventDesk::setSubtype(Subtype subtype) {
    if (auto event = study_.selectedEvent()) {
        event->details.subtype = subtype;
        study_.apply(eventEdit(study_.unhidden().scoring, *event, study_.recording()->span()));
    }
}

void EventDesk::link(LinkKind effect, std::optional<EventId> choice) {
    const auto cause = study_.selectedEvent();
    if (cause && canHave(*cause, effect) &&
        study_.apply(linkEdit(study_.unhidden().scoring, *cause, effect, choice)) && focus_)
        reveal(cause->id);
}

void EventDesk::linkNext(LinkKind effect) {
    const auto cause = study_.selectedEvent();
    if (!cause)
        return;
    const Events candidates = linkCandidates(study_.events(), *cause, effect);
    if (candidates.empty()) {
        study_.messages().hint(Tr::tr("Nothing near this event can be linked to it."));
        return;
    }
    const auto now = linkedTo(study_.links(), cause->id, effect);
    const auto found = std::ranges::find_if(candidates, [now](const Event& one) { return one.id == now; });
    const auto next = found == candidates.end() ? candidates.begin() : std::next(found);
    link(effect, next == candidates.end() ? LinkChoice::noLink : next->id);
}

void EventDesk::deleteSelected() {
    const auto event = study_.selectedEvent();
    if (!many_.empty() || (event && (!event->isConfirmed() || event->isMeasured())))
        decide(EventState::rejected);
    else if (event && review_.apply(deleteEdit(study_.unhidden().scoring, event->id)))
        selectInPlace(0);
}

void EventDesk::put(Event event) {
    const auto old = study_.scoring().events.find(event.id);
    if (old == study_.scoring().events.end() || old->second.range() != event.range()) {
        event.details.depthPercent.reset();
        event.details.nadirPercent.reset();
    }
    const QScopedValueRollback holding(holdsPage_, true);
    const bool isNew = event.id == 0;
    if (isNew && (study_.sight() == Sight::blind || eventMarkedAgain(study_.events(), event))) {
        study_.putEvent(withDepth(event));
        return;
    }
    if (event.details.settled != Settled::byDrawing)
        event.details.settled = Settled::byPerson;
    const Scoring& scoring = study_.unhidden().scoring;
    const Time span = study_.recording()->span();
    const Edit edit = isNew && infoOf(event.type).family ? drawingEdit(scoring, withDepth(event), span)
                                                         : eventEdit(scoring, withDepth(event), span);
    if (review_.apply(edit))
        for (const auto& [id, change] : edit.events)
            if (change.after)
                study_.selectEvent(id);
}

Event EventDesk::withDepth(Event event) const {
    if (event.type != EventType::desaturation || event.details.depthPercent || trends() == nullptr ||
        !trends()->spo2)
        return event;
    Trend spo2 = *trends()->spo2;
    spo2.invalidateArtefacts(study_.events());
    if (const auto fall = deepestFallIn(spo2, event.range())) {
        event.details.depthPercent = fall->percent;
        event.details.nadirPercent = fall->nadirPercent;
    }
    return event;
}

} // namespace nightscore
