#include "core/desk/scoring_saver.h"

#include "core/lab/commands/growing_case.h"

#include <QUuid>

namespace nightscore {

ScoringSaver::ScoringSaver(StoreThread& store, Messages& messages, CaseAccess access)
    : store_(store), messages_(messages), access_(std::move(access)) {
    soon_.setSingleShot(true);
    soon_.setInterval(std::chrono::milliseconds(400));
    connect(&soon_, &QTimer::timeout, this, [this] {
        saveLearned();
        savePosition();
    });
    connect(&watchTimer_, &QTimer::timeout, this, &ScoringSaver::lookAtStore);
    watchTimer_.start(std::chrono::seconds(2));
}

ScoringSaver::~ScoringSaver() {
    saveLearned();
    savePosition();
    endSheet();
    if (!isReadOnly() && store_.trouble().isEmpty())
        store_.ask(
            &store_,
            [token = access_.window.token](const CaseStore& store) { return store.claims().release(token); },
            [](const Result<>&) {});
}

void ScoringSaver::begin(const Case& owner, const ScoringContent& content) {
    saveLearned();
    unsavedLearned_.reset();
    point_ = std::make_shared<SavePoint>(SavePoint{owner, content, access_.window.token});
    scoringId_ = content.info.id;
    hasToldOfDrop_ = false;
    endSheet();
    if (store_.outbox() != nullptr)
        sheetStart_ = *point_;
}

std::function<void()> ScoringSaver::useSheet() {
    OutboxThread* outbox = store_.outbox();
    if (outbox == nullptr)
        return [] {};
    if (auto start = std::exchange(sheetStart_, {})) {
        sheet_ = QUuid::createUuid().toString(QUuid::Id128);
        outbox->write([sheet = sheet_, start = std::move(*start)](const Outbox& file) {
            return file.addSheet(sheet, start);
        });
    }
    return [outbox, sheet = sheet_] {
        outbox->write([sheet](const Outbox& file) { return file.noteDelivery(sheet); });
    };
}

void ScoringSaver::hold(StoreThread::Ticket ticket, const std::function<Result<>(const Outbox&)>& write,
                        const std::function<void()>& onKept) {
    if (store_.outbox() == nullptr)
        return;
    store_.outbox()->write(write, [&store = store_, self = QPointer(this), ticket, onKept] {
        store.noteInOutbox(ticket);
        if (self && onKept)
            onKept();
    });
}

void ScoringSaver::endSheet() {
    if (sheet_.isEmpty())
        return;
    // By way of the store's thread, so that it comes after the deliveries.
    store_.ask(
        &store_,
        [outbox = store_.outbox(), sheet = std::exchange(sheet_, {})](const CaseStore&) {
            outbox->write([sheet](const Outbox& file) { return file.removeIfDelivered(sheet); });
            return Result<>();
        },
        [](const Result<>&) {});
}

void ScoringSaver::saveEdit(const LogEntry& entry) {
    assert(!isReadOnly());
    ++editCount_;
    for (const auto& [epoch, change] : entry.edit.labels)
        pending_.insert(epoch);

    struct Outcome {
        Saved saved;
        Case owner;
        ScoringInfo info;
    };
    // Whichever of the outbox and the store has it first.
    const auto showAsKept = [this, labels = entry.edit.labels, isShown = std::make_shared<bool>(false)] {
        if (std::exchange(*isShown, true))
            return;
        for (const auto& [epoch, change] : labels)
            pending_.erase(pending_.find(epoch));
        emit committed();
    };
    const StoreThread::Ticket ticket = store_.keep(
        this,
        [point = point_, entry, noteDelivery = useSheet()](const CaseStore& store) -> Result<Outcome> {
            // An edit also waits for a role that was taken away.
            ASSIGN_OR_RETURN(const Saved saved,
                             nightscore::saveEdit(store, *point, entry).map_error([](const Error& error) {
                                 return error.kind == Error::Kind::forbidden ? error.as(Error::Kind::failed)
                                                                             : error;
                             }));
            noteDelivery();
            return Outcome{saved, point->owner, point->content.info};
        },
        [this, showAsKept, point = point_](const Result<Outcome>& outcome) {
            if (!outcome)
                messages_.tell(outcome.error().message);
            else if (point == point_ && outcome->saved != Saved::inPlace)
                tellOfNewPlace(outcome->saved, outcome->owner, outcome->info);
            showAsKept();
        });
    hold(
        ticket, [sheet = sheet_, entry](const Outbox& outbox) { return outbox.addEdit(sheet, entry); },
        showAsKept);
}

void ScoringSaver::tellOfNewPlace(Saved saved, const Case& owner, const ScoringInfo& info) {
    if (saved == Saved::asNewCase)
        messages_.tell(Tr::tr("This case was erased, or a backup was restored, while it was open. Your work "
                              "goes on as case %1.")
                           .arg(owner.id));
    else
        messages_.tell(
            Tr::tr("Another program changed scoring #%1, or restored a backup. Your work goes on as "
                   "scoring #%2, and nothing was overwritten.")
                .arg(scoringId_)
                .arg(info.id));
    scoringId_ = info.id;
    hasToldOfDrop_ = false;
    emit moved(owner, info);
}

void ScoringSaver::saveRun(const QString& model, const QByteArray& run) {
    if (sheetStart_) {
        sheetStart_->content.info.model = model;
        sheetStart_->content.run = run;
    }
    if (!isReadOnly())
        store_.keep([point = point_, model, run](const CaseStore& store) {
            return nightscore::saveRun(store, *point, model, run);
        });
}

void ScoringSaver::saveGrowth(std::shared_ptr<const Recording> recording) {
    if (!isReadOnly())
        store_.keep([point = point_, grown = std::move(recording)](const CaseStore& store) {
            return growCase(store, *point, *grown);
        });
}

void ScoringSaver::saveInterpretation(const QString& text) {
    const StoreThread::Ticket ticket = store_.keep(
        &store_,
        [point = point_, text, noteDelivery = useSheet()](const CaseStore& store) {
            point->content.interpretation = text;
            return ensureStored(store, *point)
                .and_then(
                    [&](Saved) { return store.signatures().setInterpretation(point->content.info, text); })
                .map(noteDelivery);
        },
        [&messages = messages_](const Result<>& outcome) {
            if (!outcome)
                messages.tell(outcome.error().message);
        });
    hold(ticket,
         [sheet = sheet_, text](const Outbox& outbox) { return outbox.setInterpretation(sheet, text); });
}

void ScoringSaver::saveLearnedSoon(Hypnogram learned) {
    if (isReadOnly())
        return;
    unsavedLearned_ = std::move(learned);
    if (!soon_.isActive())
        soon_.start();
}

void ScoringSaver::savePositionSoon(Epoch position) {
    if (isReadOnly() || rival())
        return;
    unsavedPosition_ = position;
    if (!soon_.isActive())
        soon_.start();
}

void ScoringSaver::saveLearned() {
    if (!unsavedLearned_)
        return;
    if (!store_.trouble().isEmpty()) {
        soon_.start();
        return;
    }
    const Hypnogram learned = *std::exchange(unsavedLearned_, {});
    store_.ask(
        this,
        [point = point_, learned](const CaseStore& store) {
            return nightscore::saveLearned(store, *point, learned);
        },
        [this, point = point_, learned](const Result<>& outcome) {
            const bool isStillLatest = point == point_ && !unsavedLearned_;
            if (!outcome && isStillLatest)
                saveLearnedSoon(learned);
        });
}

void ScoringSaver::savePosition() {
    if (!unsavedPosition_ || !store_.trouble().isEmpty())
        return;
    store_.ask(
        this,
        [point = point_, position = *std::exchange(unsavedPosition_, {})](const CaseStore& store) {
            return store.setPosition(point->owner.key, position);
        },
        [](const Result<>&) {});
}

void ScoringSaver::changeSavePoint(std::function<void(SavePoint&)> change) {
    askWhenSaved(
        this,
        [change = std::move(change)](const CaseStore&, SavePoint& point) {
            change(point);
            return Result<>();
        },
        [](const Result<>&) {});
}

bool ScoringSaver::checkIsSaved() {
    if (!store_.trouble().isEmpty())
        messages_.tell(Tr::tr("Some edits are not saved yet, so this scoring must stay open."));
    return store_.trouble().isEmpty();
}

void ScoringSaver::lookAtStore() {
    if (hasToldOfDrop_ || store_.unsavedEdits() > 0)
        return;
    struct Seen {
        /// Empty where the scoring is no longer stored.
        std::optional<Case> now;
        std::optional<QString> rival;
    };
    store_.ask(
        this,
        [point = point_, access = access_](const CaseStore& store) -> Result<Seen> {
            Seen seen;
            ASSIGN_OR_RETURN(const bool isHeld, store.scorings().holds(point->content.info));
            if (!isHeld)
                return seen;
            ASSIGN_OR_RETURN(seen.now, store.find(point->owner.key));
            // Whoever only looks goes on looking, since what they see may be out of date. A sample is its
            // scorer's alone.
            if (access.rival || point->content.info.isSample)
                seen.rival = access.rival;
            else
                seen.rival =
                    store.claims().claimIfFree(point->owner.key, access.window).value_or(std::nullopt);
            return seen;
        },
        [this, point = point_](const Result<Seen>& seen) {
            // An edit that came meanwhile stores it again by itself.
            if (!seen || point != point_ || store_.unsavedEdits() > 0)
                return;
            if (seen->now) {
                access_.rival = seen->rival;
                emit caseRead(*seen->now);
            } else if (!std::exchange(hasToldOfDrop_, true)) {
                emit dropped();
            }
        });
}

} // namespace nightscore
