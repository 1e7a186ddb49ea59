#include "core/desk/study.h"

#include "core/base/common/propagate.h"
#include "core/lab/commands/samples.h"
#include "core/night/report/indices.h"
#include "core/night/report/report.h"
#include "core/night/scoring/edits.h"
#include "core/night/scoring/overlaps.h"
#include "core/night/scoring/proposal_limits.h"

namespace nightscore {

Study::Study(StoreThread& store, const Preferences& preferences, std::shared_ptr<const Recording> recording,
             Case opened, StoredScoring stored, bool isReadOnly)
    : store_(store), preferences_(preferences), recording_(std::move(recording)), case_(std::move(opened)),
      isReadOnly_(isReadOnly), age_(case_.age()) {
    // Paging should not cost a write for each page.
    positionTimer_.setSingleShot(true);
    positionTimer_.setInterval(400);
    connect(&positionTimer_, &QTimer::timeout, this, &Study::savePosition);
    // Nor should a run of keys wait for the disk twice each.
    learnedTimer_.setSingleShot(true);
    learnedTimer_.setInterval(400);
    connect(&learnedTimer_, &QTimer::timeout, this, &Study::saveLearned);
    connect(&watchTimer_, &QTimer::timeout, this, &Study::watch);
    watchTimer_.start(std::chrono::seconds(2));
    adopt(std::move(stored));
    moveTo(sample() ? sample()->first : case_.position);
    if (!case_.openedAt.isValid())
        skipToFirstNap();
    positionTimer_.start();
}

Study::~Study() {
    saveLearned();
    savePosition();
}

void Study::savePosition() {
    if (isReadOnly_ || sample() || !store_.trouble().isEmpty())
        return;
    store_.ask(
        this,
        [key = case_.key, position = cursor_](const CaseStore& store) {
            return store.setPosition(key, position);
        },
        [](const Result<>&) {});
}

void Study::adopt(StoredScoring stored) {
    saveLearned();
    hasUnsavedLearned_ = false;
    if (stored.run != stored_.run)
        learner_.reset();
    stored_ = std::move(stored);
    savePoint_ = std::make_shared<SavePoint>(SavePoint{case_, stored_});
    hasToldOfDrop_ = false;
    history_ = {};
    for (const LogEntry& entry : stored_.log)
        history_.record(entry.edit);
    selectedEvent_ = 0;
    age_ = case_.age();
    takeRun();
    refresh();
    setUp();
}

const Staging* Study::proposal() const {
    return shown_ && !isBlind() ? &*shown_ : nullptr;
}

void Study::refresh() {
    hidesScoring_ = preferences_.blind && !sample() && !isOwnWork(stored_, preferences_.scorer);
    events_ = hidesScoring_ ? Events() : scoring().eventsByOnset();
    if (isBlind())
        std::erase_if(events_, [](const Event& event) { return event.state != EventState::confirmed; });
    links_ = Links(events_, linkDelaysOf(limits()));
    markedTwice_ = overlappingEvents(events_);
    if (wasAskedToLearn_ != preferences_.review.learns)
        relearn(Cause::other);
    refreshStages();
}

void Study::refreshStages() {
    const Staging* proposed = proposal();
    if (hidesScoring_)
        hypnogram_.assign(scoring().labels.size(), Stage::unscored);
    else
        hypnogram_ = isBlind() ? scoring().reviewed()
                               : scoring().hypnogram(proposed != nullptr ? proposed->stages : Hypnogram());
    naps_ =
        type().hasNaps() ? napsOf(hypnogram_, events_, case_.knownStart(), type().naps) : std::vector<Nap>();
    monitoring_ = type().isStaged() ? Monitoring()
                                    : Monitoring::of({.scoring = {hypnogram_, events_},
                                                      .trends = NightTrends::ofHeader(*recording_)});
    std::vector<TimeRange> idle = recording_->gaps();
    std::ranges::copy(timeBetween(naps_), std::back_inserter(idle));
    QueueRule rule = preferences_.queueRule();
    rule.learns = learns();
    queue_ = proposed != nullptr ? ReviewQueue::of(scoring(), *proposed, rule, TimeSet(idle)) : ReviewQueue();
    emit scoringChanged();
}

StoredScoring Study::storedAsSeen() const {
    if (hidesScoring_)
        return {{.info = {.owner = case_.key}, .scoring = {.labels = PerEpoch<Label>(hypnogram_.size())}}};
    StoredScoring seen = stored_;
    if (sight() == Sight::blind) {
        closingEdit(stored_, Sight::blind).applyTo(seen.scoring);
        seen.proposal.reset();
    }
    return seen;
}

DetectionSettings Study::limits() const {
    return DetectionSettings::fromJson(scoring().options.limits).value_or(DetectionSettings());
}

void Study::place(Epoch cursor, Epoch anchor) {
    const EpochRange reach =
        sample() && !isHandedIn() ? sample()->epochs() : EpochRange{{}, hypnogram_.endEpoch()};
    const Epoch last = std::max(reach.first, reach.end - 1);
    cursor_ = std::clamp(cursor, reach.first, last);
    anchor_ = std::clamp(anchor, reach.first, last);
    positionTimer_.start();
    emit cursorChanged();
}

void Study::moveTo(Epoch epoch) {
    finishWaitingKeys();
    selectedEvent_ = 0;
    place(epoch, epoch);
}

void Study::extendTo(Epoch epoch) {
    finishWaitingKeys();
    place(epoch, anchor_);
}

EpochRange Study::selection() const {
    return {std::min(cursor_, anchor_), std::max(cursor_, anchor_) + 1};
}

std::optional<Event> Study::selectedEvent() const {
    const auto found = std::ranges::find(events_, selectedEvent_, &Event::id);
    return found == events_.end() ? std::nullopt : std::optional(*found);
}

void Study::selectEvent(EventId id, bool reveal) {
    finishWaitingKeys();
    selectedEvent_ = id;
    const auto event = selectedEvent();
    const Epoch epoch = reveal && event ? epochAt(event->onset) : cursor_;
    place(epoch, epoch);
}

bool Study::stepToEvent(bool forwards, const std::function<bool(const Event&)>& wanted) {
    const auto selected = std::ranges::find(events_, selectedEvent_, &Event::id);
    const auto atCursor = std::ranges::lower_bound(events_, onsetOf(cursor_), {}, &Event::onset);
    std::int64_t index = selected != events_.end() ? selected - events_.begin()
                                                   : atCursor - events_.begin() - (forwards ? 1 : 0);
    const int step = forwards ? 1 : -1;
    for (index += step; index >= 0 && index < std::ssize(events_); index += step)
        if (wanted(events_[index])) {
            selectEvent(events_[index].id, true);
            return true;
        }
    return false;
}

bool Study::checkIsOpen() {
    if (hidesScoring_)
        emit notice(
            Tr::tr("This is another person's scoring, which blind scoring hides. Start one of your own."));
    else if (isHandedIn())
        emit notice(Tr::tr("This sample is handed in, and can no longer be changed."));
    else if (stored_.info.isSigned())
        emit notice(Tr::tr("This scoring is signed and locked. Choose Scoring > Amend to change it."));
    else if (isReadOnly_)
        emit notice(Tr::tr("The database is read-only, so nothing can be changed."));
    return !isLocked();
}

bool Study::checkIsSaved() {
    if (!store_.trouble().isEmpty())
        emit notice(Tr::tr("Some edits are not saved yet, so this scoring must stay open."));
    return store_.trouble().isEmpty();
}

bool Study::apply(const Edit& edit) {
    return apply(preferences_.asScorer().entryFor(edit));
}

bool Study::apply(const LogEntry& entry) {
    const Edit& edit = entry.edit;
    if (!checkIsOpen())
        return false;
    if (edit.isEmpty())
        return true;
    stored_.append(entry);
    history_.record(edit);
    ++editCount_;
    for (const auto& [epoch, change] : edit.labels)
        pending_.insert(epoch);
    struct Outcome {
        Saved saved;
        Case owner;
        ScoringInfo info;
    };
    store_.keep(
        this,
        [point = savePoint_, entry](const CaseStore& store) {
            return saveEdit(store, *point, entry).map([&](Saved saved) {
                return Outcome{saved, point->owner, point->content.info};
            });
        },
        [this, labels = edit.labels, point = savePoint_](const Result<Outcome>& outcome) {
            for (const auto& [epoch, change] : labels)
                pending_.erase(pending_.find(epoch));
            if (!outcome)
                emit notice(outcome.error().message);
            else if (point == savePoint_)
                tellOfNewPlace(outcome->saved, outcome->owner, outcome->info);
            emit committed();
        });
    if (edit.options && edit.options->before.studyType != edit.options->after.studyType)
        takeRun();
    else if (!edit.labels.empty())
        relearn(Cause::labels);
    refresh();
    return true;
}

void Study::changeOptions(const std::function<void(ScoringOptions&)>& change) {
    ScoringOptions options = scoring().options;
    change(options);
    if (options != scoring().options)
        apply(optionsEdit(scoring(), options));
}

void Study::acceptRest() {
    finishWaitingKeys();
    if (proposal() != nullptr)
        apply(acceptRestEdit(scoring(), proposal()->stages));
}

void Study::putEvent(const Event& event) {
    if (const auto marked = event.id == 0 ? eventMarkedAgain(events_, event) : std::nullopt) {
        selectEvent(marked->id);
        emit hint(Tr::tr("This stretch is marked already: %1. It is now selected.").arg(marked->title()));
        return;
    }
    const Edit edit = eventEdit(scoring(), event, recording_->span());
    if (apply(edit) && !edit.events.empty())
        selectEvent(edit.events.begin()->first);
}

void Study::walk(bool forwards) {
    const Walk::Stop* stop = walk_.step(cursor_, forwards);
    if (stop != nullptr)
        moveTo(epochAt(stop->time));
    emit hint(stop != nullptr
                  ? stop->text
                  : Tr::tr("There is no difference to step to. Choose what to compare in Inspect."));
}

void Study::propose(std::shared_ptr<const Staging> staging) {
    if (stored_.info.isSigned() || sample() || !checkAgeIsStaged(age_))
        return;
    stored_.info.model = staging->modelName();
    if (const QByteArray run = staging->toBytes(); run != stored_.run) {
        stored_.run = run;
        stored_.learned.clear();
        learner_.reset();
    }
    stored_.proposal = std::move(staging);
    if (!isReadOnly_)
        store_.keep([point = savePoint_, model = stored_.info.model, run = stored_.run](
                        const CaseStore& store) { return saveRun(store, *point, model, run); });
    takeRun();
    refresh();
}

} // namespace nightscore
