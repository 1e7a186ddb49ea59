#include "core/night/scoring/edit.h"

#include "core/night/scoring/decisions.h"

namespace nightscore {
namespace {

Json eventJson(const std::optional<Event>& event) {
    if (!event)
        return {};
    return Json::array({event->type, event->onset.count(), event->duration.count(), event->channel,
                        event->text, event->state, event->details});
}

std::optional<Event> eventFrom(const Json& json, EventId id) {
    if (json.is_null())
        return {};
    // Version 0.1 stored no details.
    constexpr std::size_t detailsPlace = 6;
    return Event{.type = json.at(0),
                 .onset = Time(json.at(1).get<std::int64_t>()),
                 .duration = Time(json.at(2).get<std::int64_t>()),
                 .channel = json.at(3).get<QString>(),
                 .text = json.at(4).get<QString>(),
                 .state = json.at(5),
                 .id = id,
                 .details =
                     json.size() > detailsPlace ? json[detailsPlace].get<EventDetails>() : EventDetails()};
}

Label labelFrom(const Json& stage, const Json& origin) {
    return {std::min(stage.get<Stage>(), Stage::unscored), origin};
}

QString describeLabels(const Edit& edit) {
    const auto& [first, change] = *edit.labels.begin();
    if (edit.action == Edit::Action::acceptRest)
        return Tr::tr("All remaining proposals accepted in bulk: %1").arg(edit.labels.size());
    if (edit.labels.size() > 1)
        return (edit.action == Edit::Action::accept ? Tr::tr("Epochs %1 to %2 accepted")
                                                    : Tr::tr("Epochs %1 to %2 relabelled"))
            .arg(numberOf(first))
            .arg(numberOf(edit.labels.rbegin()->first));
    if (edit.action == Edit::Action::accept && !change.after.isOpen())
        return Tr::tr("Epoch %1: %2 accepted").arg(numberOf(first)).arg(nameOf(change.after.stage));
    return Tr::tr("Epoch %1: %2 → %3")
        .arg(numberOf(first))
        .arg(nameOf(change.before.stage), nameOf(change.after.stage));
}

QString describeOptions(const Change<ScoringOptions>& change) {
    const auto& [before, after] = change;
    if (before.sample != after.sample)
        return Tr::tr("The sample was handed in");
    if (before.studyType != after.studyType)
        return Tr::tr("Type of study: %1 → %2").arg(titleOf(before.studyType), titleOf(after.studyType));
    if (before.ageRules != after.ageRules)
        return Tr::tr("Event rules: %1 → %2").arg(titleOf(before.ageRules), titleOf(after.ageRules));
    if (before.hypopneaRule != after.hypopneaRule)
        return Tr::tr("Hypopnea rule: %1 → %2")
            .arg(titleOf(before.hypopneaRule), titleOf(after.hypopneaRule));
    if (before.testRecordings != after.testRecordings)
        return Tr::tr("The recordings of the test were confirmed");
    if (before.limits != after.limits)
        return Tr::tr("Limits of the event rules changed");
    if (before.scored != after.scored || before.lookedFor != after.lookedFor)
        return Tr::tr("What is fully scored changed");
    return Tr::tr("The report's text or content changed");
}

/// Whether a candidate only followed what was learned from the edit, or gave way to a drawn event.
bool isFollowing(const Change<std::optional<Event>>& change) {
    return std::ranges::all_of(std::array{&change.before, &change.after},
                               [](const auto* event) { return !*event || awaitsDecision(**event); });
}

QString describeEvents(const Edit& edit) {
    if (edit.action == Edit::Action::detect || edit.action == Edit::Action::follow)
        return Tr::tr("Events proposed by rule");
    if (edit.action == Edit::Action::importEvents)
        return Tr::tr("Events imported");
    const auto eventOf = [](const auto& entry) {
        return entry.second.after.value_or(entry.second.before.value_or(Event()));
    };
    // An event is decided together with its desaturation and its arousal, which only follow it.
    const auto leading = std::ranges::min_element(edit.events, {}, [&](const auto& entry) {
        const auto family = infoOf(eventOf(entry).type).family;
        return std::pair(isFollowing(entry.second), family == Family::oxygen || family == Family::arousals);
    });
    const auto& [before, after] = leading->second;
    const Event event = eventOf(*leading);
    if (edit.action == Edit::Action::mapLabel)
        return Tr::tr("Label '%1' mapped to %2").arg(event.text, titleOf(event.type));
    if (edit.action == Edit::Action::decideInBulk)
        return (event.isConfirmed() ? Tr::tr("Events accepted in bulk: %1")
                                    : Tr::tr("Events rejected in bulk: %1"))
            .arg(std::ranges::count_if(edit.events,
                                       [](const auto& entry) { return !isFollowing(entry.second); }));
    QString text = Tr::tr("Epoch %1: %2 changed");
    if (!before)
        text = Tr::tr("Epoch %1: %2 added");
    else if (!after)
        text = Tr::tr("Epoch %1: %2 deleted");
    else if (before->state != after->state && after->state == EventState::confirmed)
        text = Tr::tr("Epoch %1: %2 accepted");
    else if (before->state != after->state && after->state == EventState::rejected)
        text = Tr::tr("Epoch %1: %2 rejected");
    return text.arg(numberOf(epochAt(event.onset))).arg(titleOf(event.type));
}

std::shared_ptr<const Change<ScoringOptions>> changeOf(ScoringOptions before, ScoringOptions after) {
    return std::make_shared<const Change<ScoringOptions>>(
        Change<ScoringOptions>{.before = std::move(before), .after = std::move(after)});
}

} // namespace

void Edit::setLabel(const Scoring& scoring, Epoch epoch, Label label) {
    if (scoring.labels.holds(epoch) && scoring.labels[epoch] != label)
        labels[epoch] = {scoring.labels[epoch], label};
}

void Edit::setEvent(const Scoring& scoring, const Event& event) {
    const auto found = scoring.events.find(event.id);
    if (found == scoring.events.end())
        events[event.id] = {{}, event};
    else if (found->second != event)
        events[event.id] = {found->second, event};
}

void Edit::removeEvent(const Scoring& scoring, EventId id) {
    if (const auto found = scoring.events.find(id); found != scoring.events.end())
        events[id] = {found->second, {}};
}

void Edit::setOptions(const Scoring& scoring, const ScoringOptions& wanted) {
    if (scoring.options != wanted)
        options = changeOf(scoring.options, wanted);
}

Edit Edit::making(const Scoring& scoring) {
    const Scoring empty{PerEpoch<Label>(scoring.labels.size())};
    Edit filling;
    for (Epoch epoch; epoch < scoring.labels.endEpoch(); ++epoch)
        filling.setLabel(empty, epoch, scoring.labels[epoch]);
    for (const auto& [eventId, event] : scoring.events)
        filling.setEvent(empty, event);
    filling.setOptions(empty, scoring.options);
    return filling;
}

void Edit::applyTo(Scoring& scoring) const {
    for (const auto& [epoch, change] : labels)
        if (scoring.labels.holds(epoch))
            scoring.labels[epoch] = change.after;
    for (const auto& [id, change] : events) {
        if (change.after)
            scoring.events[id] = *change.after;
        else
            scoring.events.erase(id);
    }
    if (options)
        scoring.options = options->after;
}

Edit Edit::reversed(Step as) const {
    Edit edit = *this;
    edit.step = as;
    for (auto& [epoch, change] : edit.labels)
        std::swap(change.before, change.after);
    for (auto& [id, change] : edit.events)
        std::swap(change.before, change.after);
    if (edit.options)
        edit.options = changeOf(options->after, options->before);
    return edit;
}

std::optional<Epoch> Edit::place() const {
    if (!labels.empty())
        return labels.begin()->first;
    if (events.empty())
        return {};
    const auto& [before, after] = std::ranges::min_element(events, {}, [](const auto& entry) {
                                      return isFollowing(entry.second);
                                  })->second;
    return epochAt(after.value_or(before.value_or(Event())).onset);
}

QString Edit::description() const {
    const Edit original = step == Step::undone ? reversed(Step::made) : *this;
    QString text;
    if (!labels.empty())
        text = describeLabels(original);
    else if (!events.empty() && action != Action::options)
        text = describeEvents(original);
    else if (original.options)
        text = describeOptions(*original.options);
    if (step == Step::made)
        return text;
    return (step == Step::undone ? Tr::tr("Undone: %1") : Tr::tr("Redone: %1")).arg(text);
}

Json Edit::toJson() const {
    Json json{{"action", action}, {"step", step}, {"labels", Json::array()}, {"events", Json::array()}};
    for (const auto& [epoch, change] : labels)
        json["labels"].push_back(Json::array({epoch.index, change.before.stage, change.before.origin,
                                              change.after.stage, change.after.origin}));
    for (const auto& [id, change] : events)
        json["events"].push_back(Json::array({id, eventJson(change.before), eventJson(change.after)}));
    if (options)
        json["options"] = Json::array({options->before, options->after});
    return json;
}

Edit Edit::fromJson(const Json& json) {
    Edit edit{json.at("action"), json.at("step")};
    for (const Json& row : json.at("labels"))
        edit.labels[{row.at(0).get<std::int64_t>()}] = {labelFrom(row.at(1), row.at(2)),
                                                        labelFrom(row.at(3), row.at(4))};
    for (const Json& row : json.at("events")) {
        const EventId id = row.at(0);
        edit.events[id] = {eventFrom(row.at(1), id), eventFrom(row.at(2), id)};
    }
    if (json.contains("options"))
        edit.options = changeOf(json["options"].at(0).get<ScoringOptions>(),
                                json["options"].at(1).get<ScoringOptions>());
    return edit;
}

void UndoHistory::record(const Edit& edit) {
    if (edit.action == Edit::Action::follow)
        return;
    if (edit.step == Edit::Step::made)
        undone_.clear();
    else if (auto& from = edit.step == Edit::Step::undone ? done_ : undone_; !from.empty())
        from.pop_back();
    (edit.step == Edit::Step::undone ? undone_ : done_).push_back(edit);
    for (std::deque<Edit>* steps : {&done_, &undone_})
        if (steps->size() > mostSteps)
            steps->pop_front();
}

std::optional<Edit> UndoHistory::nextUndo() const {
    return canUndo() ? std::optional(done_.back().reversed(Edit::Step::undone)) : std::nullopt;
}

std::optional<Edit> UndoHistory::nextRedo() const {
    return canRedo() ? std::optional(undone_.back().reversed(Edit::Step::redone)) : std::nullopt;
}

} // namespace nightscore
