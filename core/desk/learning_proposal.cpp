#include "core/desk/learning_proposal.h"

#include "core/desk/study.h"
#include "core/staging/feedback/upheavals.h"

namespace nightscore {

bool LearningProposal::learns() const {
    const bool hasFailed = learner_ && !*learner_;
    return study_.preferences().review.learns && !hasFailed && !study_.isGrowing();
}

bool LearningProposal::isLearning() const {
    return shown_ && !study_.unhidden().info.isSigned() && learns() && (!learner_ || job_.isRunning());
}

std::set<Epoch> LearningProposal::accepted() const {
    // For each epoch, what its edits were that are not undone.
    std::map<Epoch, std::vector<Edit::Action>> standing;
    for (const LogEntry& entry : study_.unhidden().log)
        for (const auto& [epoch, change] : entry.edit.labels) {
            std::vector<Edit::Action>& actions = standing[epoch];
            if (entry.edit.step != Edit::Step::undone)
                actions.push_back(entry.edit.action);
            else if (!actions.empty())
                actions.pop_back();
        }
    std::set<Epoch> epochs;
    for (const auto& [epoch, actions] : standing)
        if (!actions.empty() && actions.back() == Edit::Action::accept)
            epochs.insert(epochs.end(), epoch);
    return epochs;
}

void LearningProposal::takeRun() {
    const StoredScoring& stored = study_.unhidden();
    if (std::exchange(run_, stored.run) != stored.run) {
        learner_.reset();
        toldUpheavals_.clear();
    }
    followers_.clear();
    shown_.reset();
    if (stored.proposal && stored.proposedStages().size() == stored.scoring.labels.size()) {
        shown_ = *stored.proposal;
        shown_->attention.clear();
        shown_->stages = stored.proposedStages();
    }
    relearn(Cause::other);
}

void LearningProposal::learnWith(Result<Learner> learner) {
    if (!learner)
        study_.messages().tell(
            Tr::tr("The proposal cannot learn from your stages. %1").arg(learner.error().message));
    learner_ = std::move(learner);
    relearn(Cause::other);
    emit changed();
}

void LearningProposal::takePreferences() {
    if (wasAskedToLearn_ != study_.preferences().review.learns)
        relearn(Cause::other);
}

void LearningProposal::relearn(Cause cause) {
    const StoredScoring& stored = study_.unhidden();
    wasAskedToLearn_ = study_.preferences().review.learns;
    job_.cancel();
    const bool canChange = shown_ && !stored.info.isSigned();
    if (canChange && learns() && learner_) {
        job_.start([learner = **learner_, labels = stored.scoring.labels, agreed = accepted()](
                       const Progress&) { return Result<Proposal>(learner.after(labels, agreed)); },
                   [this, cause](Result<Proposal> learned) {
                       if (learned)
                           takeLesson(std::move(*learned), cause);
                       else
                           learnWith(tl::make_unexpected(learned.error()));
                   });
        return;
    }
    if (canChange && !learns()) {
        followers_.clear();
        show(*stored.proposal);
    }
    emit lessonDropped();
}

void LearningProposal::takeLesson(Proposal learned, Cause cause) {
    const std::vector<Epoch> followers =
        epochsThatFollowed(*shown_, learned, study_.unhidden().scoring.labels);
    show(std::move(learned));
    emit changed();
    if (cause == Cause::labels && study_.proposal() != nullptr) {
        tellOfFollowers(followers);
        tellOfUpheavals();
    }
    emit lessonTaken();
}

void LearningProposal::show(Proposal learned) {
    const StoredScoring& stored = study_.unhidden();
    study_.keepLearned(stagesToKeep(*stored.proposal, learned, stored.scoring.labels, stored.learned));
    shown_->stages = stored.proposedStages();
    shown_->probabilities = std::move(learned.probabilities);
}

void LearningProposal::tellOfFollowers(const std::vector<Epoch>& epochs) {
    // Whoever is checking the followers one by one must not lose the rest of them.
    const auto checked =
        std::erase_if(followers_, [this](Epoch epoch) { return !study_.scoring().labels[epoch].isOpen(); });
    if (checked == 0 && !epochs.empty())
        followers_.clear();
    followers_.insert(epochs.begin(), epochs.end());
    emit followed(epochs);
}

void LearningProposal::tellOfUpheavals() {
    const StoredScoring& stored = study_.unhidden();
    QStringList news;
    for (const Upheaval& upheaval :
         upheavalsOf(stored.proposal->stages, shown_->stages, stored.scoring.labels))
        if (toldUpheavals_.insert(upheaval.subject).second)
            news += upheaval.warning;
    if (!news.isEmpty())
        study_.messages().tell(news.join(' ') + ' ' +
                               Tr::tr("F steps through the restaged epochs, and undo takes it back."));
}

} // namespace nightscore
