#include "core/desk/study.h"

#include "core/lab/commands/samples.h"
#include "core/night/scoring/edits.h"
#include "core/night/scoring/overlaps.h"
#include "core/night/scoring/proposal_limits.h"

namespace nightscore {

Study::Study(StoreThread& store, Messages& messages, const Preferences& preferences,
             std::shared_ptr<const Recording> recording, Case opened, StoredScoring stored, CaseAccess access)
    : messages_(messages), preferences_(preferences), recording_(std::move(recording)),
      saver_(store, messages, std::move(access)) {
    connect(&saver_, &ScoringSaver::moved, this, &Study::takeNewPlace);
    connect(&saver_, &ScoringSaver::caseRead, this, &Study::takeCaseAsStored);
    connect(&learning_, &LearningProposal::changed, this, &Study::refreshStages);
    adopt(std::move(opened), std::move(stored));
    if (!sample())
        moveTo(case_.position);
    if (!case_.openedAt.isValid())
        setup_.skipToFirstNap();
}

void Study::adopt(Case owner, StoredScoring stored) {
    case_ = std::move(owner);
    age_ = case_.age();
    whole_ = std::move(stored);
    // The store may be an epoch behind.
    if (isGrowing_)
        whole_.scoring.labels.resize(recording_->epochCount());
    saver_.begin(case_, whole_);
    undoHistory_ = {};
    for (const LogEntry& entry : whole_.log)
        undoHistory_.record(entry.edit);
    selectedEvent_ = 0;
    learning_.takeRun();
    refresh();
    setup_.begin();
}

void Study::takeNewPlace(const Case& owner, const ScoringInfo& info) {
    case_ = owner;
    whole_.info.id = info.id;
    whole_.info.owner = info.owner;
    whole_.info.createdAt = info.createdAt;
    whole_.info.isIssued = false;
    refresh();
}

void Study::takeCaseAsStored(const Case& now) {
    const bool wasSignedElsewhere = now.lastLink != case_.lastLink && now.result.id == whole_.info.id;
    const bool hasChanged = now.lastLink != case_.lastLink || now.current.id != case_.current.id ||
                            now.record() != case_.record();
    if (hasChanged)
        takeRecord(now);
    else if (isLooking() != wasLooking_)
        refresh();
    const bool wasEditedElsewhere =
        saver_.rival() && now.current.id == whole_.info.id && now.current.revision > whole_.info.revision;
    if ((wasSignedElsewhere || wasEditedElsewhere) && !signing_.job().isRunning())
        versions().readAgain();
}

bool Study::awaitsPhysician() const {
    const bool mayWrite =
        saver_.isPhysician() && !saver_.isReadOnly() && !saver_.rival() && veil_ != Veil::everything;
    return mayWrite && case_.lastLink && !case_.lastLink->isFinal && !case_.hasOpenVersion() &&
           scoringForPhysician(case_).id == whole_.info.id;
}

void Study::refresh() {
    wasLooking_ = isLooking();
    const Veil before = veil_;
    if (preferences_.blind && !sample() && !isOwnWork(whole_, preferences_.scorer))
        veil_ = Veil::everything;
    else
        veil_ = sight() == Sight::blind ? Veil::proposals : Veil::none;
    veiled_ = veil_ == Veil::none ? StoredScoring() : behind(veil_, whole_);
    events_ = scoring().eventsByOnset();
    links_ = Links(events_, limits().linkDelays());
    markedTwice_ = overlappingEvents(events_);
    learning_.takePreferences();
    refreshStages();
    if (veil_ > before)
        emit wentBlind();
}

void Study::refreshStages() {
    const Staging* proposed = proposal();
    hypnogram_ = scoring().hypnogram(proposed != nullptr ? proposed->stages : Hypnogram());
    naps_ =
        type().hasNaps() ? napsOf(hypnogram_, events_, case_.knownStart(), type().naps) : std::vector<Nap>();
    monitoring_ =
        type().countsOverMonitoring()
            ? Monitoring::of({.scoring = {hypnogram_, events_}, .trends = NightTrends::ofHeader(*recording_)})
            : Monitoring();
    std::vector<TimeRange> idle = recording_->gaps();
    std::ranges::copy(timeBetween(naps_), std::back_inserter(idle));
    QueueRule rule = preferences_.queueRule();
    rule.learns = learning_.learns();
    queue_ = proposed != nullptr
                 ? ReviewQueue::of(scoring(), *proposed, rule, TimeSet(idle), learning_.accepted())
                 : ReviewQueue();
    emit scoringChanged();
}

std::span<const LogEntry> Study::history() const {
    return veil_ == Veil::everything ? std::span<const LogEntry>() : whole_.log;
}

std::span<const Annotation> Study::annotations() const {
    return isBlind() ? std::span<const Annotation>() : recording_->annotations();
}

void Study::place(Epoch cursor, Epoch anchor) {
    const EpochRange reach = isAtSample() ? sample()->epochs() : EpochRange{{}, hypnogram_.endEpoch()};
    const Epoch last = std::max(reach.first, reach.end - 1);
    cursor_ = std::clamp(cursor, reach.first, last);
    anchor_ = std::clamp(anchor, reach.first, last);
    if (!sample())
        saver_.savePositionSoon(cursor_);
    emit cursorChanged();
}

void Study::moveTo(Epoch epoch) {
    keys_.finishWaiting();
    selectedEvent_ = 0;
    place(epoch, epoch);
}

void Study::extendTo(Epoch epoch) {
    keys_.finishWaiting();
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
    keys_.finishWaiting();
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

void Study::walk(bool forwards) {
    const Walk::Stop* stop = walk_.step(cursor_, forwards);
    if (stop != nullptr)
        moveTo(epochAt(stop->time));
    messages_.hint(stop != nullptr
                       ? stop->text
                       : Tr::tr("There is no difference to step to. Choose what to compare in Inspect."));
}

QString Study::whyLocked() const {
    if (veil_ == Veil::everything)
        return Tr::tr("This is another person's scoring, which blind scoring hides. Start one of your own.");
    if (isHandedIn())
        return Tr::tr("This sample is handed in, and can no longer be changed.");
    if (const auto& rival = saver_.rival(); rival && !sample())
        return Tr::tr("%1 has this case open in another window, so you are only looking.").arg(*rival);
    if (isLooking())
        return caveatOn(case_, whole_.info);
    if (whole_.info.isSigned() && awaitsPhysician())
        return Tr::tr("The scorer has signed, so this scoring is locked. Choose Scoring > Review as the "
                      "physician, or Amend.");
    if (whole_.info.isSigned())
        return Tr::tr("This scoring is signed and locked. Choose Scoring > Amend to change it.");
    if (whole_.info.reviews.isValid() && !saver_.isPhysician())
        return Tr::tr("%1 is reviewing this report, and only a physician can change it.")
            .arg(whole_.info.author);
    return saver_.isReadOnly() ? Tr::tr("The database is read-only, so nothing can be changed.") : QString();
}

bool Study::checkIsOpen() {
    const QString why = whyLocked();
    if (!why.isEmpty())
        messages_.refuse(why);
    return why.isEmpty();
}

bool Study::applyAs(const QString& author, const Edit& edit) {
    if (!checkIsOpen())
        return false;
    if (edit.isEmpty())
        return true;
    const LogEntry entry{author, QDateTime::currentDateTime(), edit};
    whole_.append(entry);
    undoHistory_.record(edit);
    saver_.saveEdit(entry);
    if (edit.options && edit.options->before.studyType != edit.options->after.studyType)
        learning_.takeRun();
    else if (!edit.labels.empty())
        learning_.takeLabels();
    refresh();
    return true;
}

void Study::applyAndShow(const std::optional<Edit>& edit) {
    if (!edit || !apply(*edit))
        return;
    moveTo(edit->place().value_or(cursor_));
    messages_.hint(edit->description());
}

void Study::changeOptions(const std::function<void(ScoringOptions&)>& change) {
    ScoringOptions options = whole_.scoring.options;
    change(options);
    if (options != whole_.scoring.options)
        apply(optionsEdit(whole_.scoring, options));
}

void Study::putEvent(const Event& event) {
    if (const auto marked = event.id == 0 ? eventMarkedAgain(events_, event) : std::nullopt) {
        selectEvent(marked->id);
        messages_.hint(
            Tr::tr("This stretch is marked already: %1. It is now selected.").arg(marked->title()));
        return;
    }
    const Edit edit = eventEdit(whole_.scoring, event, recording_->span());
    if (apply(edit) && !edit.events.empty())
        selectEvent(edit.events.begin()->first);
}

void Study::propose(std::shared_ptr<const Staging> staging) {
    if (whole_.info.isSigned() || sample() || !checkAgeIsStaged(age_) || isGrowing_)
        return;
    whole_.info.model = staging->modelName();
    if (const QByteArray run = staging->toBytes(); std::exchange(whole_.run, run) != run)
        keepLearned({});
    whole_.proposal = std::move(staging);
    if (!isLooking())
        saver_.saveRun(whole_.info.model, whole_.run);
    learning_.takeRun();
    refresh();
}

void Study::grow(std::shared_ptr<const Recording> recording, std::shared_ptr<const Staging> live) {
    assert(!live || std::ssize(live->stages) == recording->epochCount());
    const bool keepsToEnd = isAtEnd() && recording->epochCount() > std::ssize(hypnogram_);
    const bool isNews = !std::exchange(isGrowing_, true) || recording->identity() != case_.identity;
    recording_ = std::move(recording);
    case_.identity = recording_->identity();
    case_.opening = recording_->fingerprints().opening;
    case_.epochs = recording_->epochCount();
    whole_.scoring.labels.resize(case_.epochs);
    keepLearned({});
    whole_.dropRun();
    whole_.proposal = checkAgeIsStaged(age_) && type().isStaged() && !sample() ? std::move(live) : nullptr;
    if (whole_.proposal)
        whole_.info.model = whole_.proposal->modelName();
    if (isNews && !isLooking())
        saver_.saveGrowth(recording_);
    learning_.takeRun();
    refresh();
    if (keepsToEnd) {
        selectedEvent_ = 0;
        place(hypnogram_.endEpoch(), hypnogram_.endEpoch());
    } else {
        emit cursorChanged();
    }
}

void Study::stopGrowing() {
    isGrowing_ = false;
    whole_.dropRun();
    whole_.proposal.reset();
    learning_.takeRun();
    refresh();
}

void Study::keepLearned(Hypnogram learned) {
    assert(learned.empty() || learned.size() == whole_.scoring.labels.size());
    if (std::exchange(whole_.learned, learned) != learned && !isLooking())
        saver_.saveLearnedSoon(std::move(learned));
}

void Study::setInterpretation(const QString& text) {
    whole_.interpretation = text;
    saver_.saveInterpretation(text);
    emit scoringChanged();
}

void Study::takeRecord(const Case& edited) {
    if (edited.key != case_.key && edited.patientNumber != case_.patientNumber)
        return;
    if (edited.key == case_.key)
        case_ = edited;
    case_.patient = edited.patient;
    age_ = case_.age();
    // The store has dropped an infant's runs.
    const bool losesRun = !checkAgeIsStaged(age_) && !whole_.info.isSigned();
    if (losesRun) {
        keepLearned({});
        whole_.dropRun();
        whole_.proposal.reset();
        learning_.takeRun();
    }
    saver_.changeSavePoint([owner = case_, losesRun](SavePoint& point) {
        point.owner = owner;
        if (losesRun)
            point.content.dropRun();
    });
    refresh();
}

} // namespace nightscore
