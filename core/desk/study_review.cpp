// The part of Study that takes the keys of a review, each in its turn.

#include "core/desk/study.h"
#include "core/night/scoring/edits.h"

namespace nightscore {

void Study::inTurn(std::function<void()> key) {
    if (answered_)
        waitingKeys_.push_back(std::move(key));
    else
        key();
}

void Study::label(Stage stage) {
    if (!type().isStaged()) {
        markTime(stage);
        return;
    }
    inTurn([this, stage] {
        const bool followsQueue = preferences_.review.stageKeysFollowQueue && queue_.holds(cursor_);
        answer(labelEdit(scoring(), selection(), stage), followsQueue ? Next::doubt : Next::epoch);
    });
}

void Study::accept() {
    inTurn([this] {
        if (proposal() != nullptr)
            answer(acceptEdit(scoring(), proposal()->stages, selection()), Next::epoch);
    });
}

void Study::acceptAndGoToDoubt() {
    inTurn([this] {
        if (proposal() != nullptr)
            answer(acceptEdit(scoring(), proposal()->stages, selection()), Next::doubt);
    });
}

void Study::answer(const Edit& edit, Next next) {
    if (!apply(edit))
        return;
    const Epoch last = selection().end - 1;
    if (next == Next::epoch)
        moveTo(last + 1);
    else if (learning_.isRunning())
        answered_ = last;
    else
        goToDoubt(queue_.afterAnswering(last), last + 1);
}

void Study::goOnFromAnswer() {
    const std::optional<Epoch> answered = std::exchange(answered_, {});
    if (!answered)
        return;
    goToDoubt(queue_.afterAnswering(*answered), *answered + 1);
    while (!answered_ && !waitingKeys_.empty()) {
        const std::function<void()> key = std::move(waitingKeys_.front());
        waitingKeys_.pop_front();
        key();
    }
}

void Study::finishWaitingKeys() {
    while (answered_)
        goOnFromAnswer();
}

void Study::goToDoubt(std::optional<Epoch> doubt, Epoch otherwise) {
    moveTo(doubt.value_or(otherwise));
    if (!doubt)
        emit hint(Tr::tr("No epoch is left to review."));
}

void Study::goToNextDoubt() {
    inTurn([this] { goToDoubt(queue_.after(cursor_), cursor_); });
}

void Study::applyAndShow(const std::optional<Edit>& edit) {
    if (edit && apply(*edit))
        moveTo(edit->place().value_or(cursor_));
}

void Study::undo() {
    inTurn([this] { applyAndShow(history_.nextUndo()); });
}

void Study::redo() {
    inTurn([this] { applyAndShow(history_.nextRedo()); });
}

void Study::tellOfFollowers(const std::vector<Epoch>& epochs) {
    // Whoever is checking the followers one by one must not lose the rest of them.
    const auto checked =
        std::erase_if(followers_, [this](Epoch epoch) { return !scoring().labels[epoch].isOpen(); });
    if (checked == 0 && !epochs.empty())
        followers_.clear();
    followers_.insert(epochs.begin(), epochs.end());
    emit followed(epochs);
}

void Study::walkFollowed(bool forwards) {
    inTurn([this, forwards] {
        if (proposal() == nullptr || followers_.empty()) {
            emit hint(Tr::tr("No epoch has followed your last stages."));
            return;
        }
        Walk followers;
        for (const Epoch epoch : followers_)
            followers.stops.push_back({.time = onsetOf(epoch)});
        moveTo(epochAt(followers.step(cursor_, forwards)->time));
        emit hint(Tr::tr("Followed, %1 of %2: now %3. The model's first proposal was %4.")
                      .arg(followers.visited.value_or(0) + 1)
                      .arg(followers_.size())
                      .arg(nameOf(hypnogram_[cursor_]), nameOf(stored_.proposal->stages[cursor_])));
    });
}

void Study::acceptSeen(const std::map<Epoch, Stage>& seen) {
    Edit edit{Edit::Action::accept};
    for (const auto& [epoch, stage] : seen)
        if (!scoring().labels[epoch].isByPerson())
            edit.setLabel(scoring(), epoch, {stage, Origin::reviewed});
    if (!edit.isEmpty())
        apply(edit);
}

} // namespace nightscore
