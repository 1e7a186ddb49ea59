// The part of Study that lets the proposal learn from the labels, and keeps what it has learned.

#include "core/desk/study.h"

namespace nightscore {

bool Study::learns() const {
    const bool hasFailed = learner_ && !*learner_;
    return preferences_.review.learns && !hasFailed;
}

bool Study::isLearning() const {
    return shown_ && !stored_.info.isSigned() && learns() && (!learner_ || learning_.isRunning());
}

void Study::takeRun() {
    followers_.clear();
    shown_.reset();
    if (type().isStaged() && stored_.proposal && stored_.proposal->stages.size() == scoring().labels.size()) {
        shown_ = *stored_.proposal;
        shown_->attention.clear();
        shown_->stages = stored_.proposedStages();
    }
    relearn(Cause::other);
}

void Study::learnWith(Result<Learner> learner) {
    if (!learner)
        emit notice(Tr::tr("The proposal cannot learn from your stages. %1").arg(learner.error().message));
    learner_ = std::move(learner);
    relearn(Cause::other);
    refreshStages();
}

void Study::relearn(Cause cause) {
    wasAskedToLearn_ = preferences_.review.learns;
    learning_.cancel();
    const bool canChange = shown_ && !stored_.info.isSigned();
    if (canChange && learns() && learner_) {
        learning_.start([learner = **learner_, labels = scoring().labels](
                            const Progress&) { return Result<Proposal>(learner.after(labels)); },
                        [this, cause](Result<Proposal> learned) {
                            if (!learned) {
                                learnWith(tl::make_unexpected(learned.error()));
                                return;
                            }
                            const std::vector<Epoch> followers =
                                epochsThatFollowed(*shown_, *learned, scoring().labels);
                            takeLearned(std::move(*learned));
                            refreshStages();
                            if (cause == Cause::labels && proposal() != nullptr)
                                tellOfFollowers(followers);
                            goOnFromAnswer();
                        });
        return;
    }
    if (canChange && !learns()) {
        followers_.clear();
        takeLearned(*stored_.proposal);
    }
    // No lesson will come for an answer that waits. Later, since an edit may be under way.
    if (answered_)
        QTimer::singleShot(0, this, &Study::finishWaitingKeys);
}

void Study::takeLearned(Proposal learned) {
    Hypnogram kept = stagesToKeep(*stored_.proposal, learned, scoring().labels, stored_.learned);
    if (kept != stored_.learned) {
        stored_.learned = std::move(kept);
        hasUnsavedLearned_ = true;
        if (!learnedTimer_.isActive())
            learnedTimer_.start();
    }
    shown_->stages = stored_.proposedStages();
    shown_->probabilities = std::move(learned.probabilities);
}

void Study::saveLearned() {
    if (isReadOnly_ || !hasUnsavedLearned_)
        return;
    if (!store_.trouble().isEmpty()) {
        learnedTimer_.start();
        return;
    }
    hasUnsavedLearned_ = false;
    store_.ask(
        this,
        [point = savePoint_, learned = stored_.learned](const CaseStore& store) {
            return nightscore::saveLearned(store, *point, learned);
        },
        [this](const Result<>& outcome) {
            if (outcome)
                return;
            hasUnsavedLearned_ = true;
            learnedTimer_.start();
        });
}

} // namespace nightscore
