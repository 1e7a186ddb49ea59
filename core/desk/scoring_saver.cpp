#include "core/desk/scoring_saver.h"

namespace nightscore {

ScoringSaver::ScoringSaver(StoreThread& store, Messages& messages, bool isReadOnly)
    : store_(store), messages_(messages), isReadOnly_(isReadOnly) {
    soon_.setSingleShot(true);
    soon_.setInterval(std::chrono::milliseconds(400));
    connect(&soon_, &QTimer::timeout, this, [this] {
        saveLearned();
        savePosition();
    });
    connect(&watchTimer_, &QTimer::timeout, this, &ScoringSaver::checkIsHeld);
    watchTimer_.start(std::chrono::seconds(2));
}

ScoringSaver::~ScoringSaver() {
    saveLearned();
    savePosition();
}

void ScoringSaver::begin(const Case& owner, const ScoringContent& content) {
    saveLearned();
    unsavedLearned_.reset();
    point_ = std::make_shared<SavePoint>(SavePoint{owner, content});
    scoringId_ = content.info.id;
    hasToldOfDrop_ = false;
}

void ScoringSaver::saveEdit(const LogEntry& entry) {
    assert(!isReadOnly_);
    ++editCount_;
    for (const auto& [epoch, change] : entry.edit.labels)
        pending_.insert(epoch);

    struct Outcome {
        Saved saved;
        Case owner;
        ScoringInfo info;
    };
    store_.keep(
        this,
        [point = point_, entry](const CaseStore& store) {
            return nightscore::saveEdit(store, *point, entry).map([&](Saved saved) {
                return Outcome{saved, point->owner, point->content.info};
            });
        },
        [this, labels = entry.edit.labels, point = point_](const Result<Outcome>& outcome) {
            for (const auto& [epoch, change] : labels)
                pending_.erase(pending_.find(epoch));
            if (!outcome)
                messages_.tell(outcome.error().message);
            else if (point == point_ && outcome->saved != Saved::inPlace)
                tellOfNewPlace(outcome->saved, outcome->owner, outcome->info);
            emit committed();
        });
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
    if (!isReadOnly_)
        store_.keep([point = point_, model, run](const CaseStore& store) {
            return nightscore::saveRun(store, *point, model, run);
        });
}

void ScoringSaver::saveInterpretation(const QString& text) {
    store_.keep([point = point_, text](const CaseStore& store) {
        point->content.interpretation = text;
        return ensureStored(store, *point).and_then([&](Saved) {
            return store.signatures().setInterpretation(point->content.info, text);
        });
    });
}

void ScoringSaver::saveLearnedSoon(Hypnogram learned) {
    if (isReadOnly_)
        return;
    unsavedLearned_ = std::move(learned);
    if (!soon_.isActive())
        soon_.start();
}

void ScoringSaver::savePositionSoon(Epoch position) {
    if (isReadOnly_)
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

void ScoringSaver::checkIsHeld() {
    if (hasToldOfDrop_ || store_.unsavedEdits() > 0)
        return;
    store_.ask(
        this,
        [point = point_](const CaseStore& store) { return store.scorings().holds(point->content.info); },
        [this, point = point_](const Result<bool>& isHeld) {
            const bool isGone = isHeld.has_value() && !*isHeld;
            // An edit that came meanwhile stores it again by itself.
            const bool isStillSo = point == point_ && store_.unsavedEdits() == 0;
            if (isGone && isStillSo && !std::exchange(hasToldOfDrop_, true))
                emit dropped();
        });
}

} // namespace nightscore
