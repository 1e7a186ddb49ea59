#include "core/desk/review_keys.h"

#include "core/desk/study.h"
#include "core/night/scoring/edits.h"

namespace nightscore {

ReviewKeys::ReviewKeys(Study& study) : study_(study) {
    connect(&study.learning(), &LearningProposal::lessonTaken, this, &ReviewKeys::goOnFromAnswer);
    connect(&study.learning(), &LearningProposal::lessonDropped, this, [this] {
        // Later, since an edit may be under way.
        if (answered_)
            QTimer::singleShot(0, this, &ReviewKeys::finishWaiting);
    });
}

const Scoring& ReviewKeys::scoring() const {
    return study_.unhidden().scoring;
}

void ReviewKeys::inTurn(std::function<void()> key) {
    if (answered_)
        waiting_.push_back(std::move(key));
    else
        key();
}

void ReviewKeys::label(Stage stage) {
    if (!study_.type().isStaged()) {
        markTime(stage);
        return;
    }
    inTurn([this, stage] {
        const bool followsQueue =
            study_.preferences().review.stageKeysFollowQueue && study_.queue().holds(study_.cursor());
        answer(labelEdit(scoring(), study_.selection(), stage), followsQueue ? Next::doubt : Next::epoch);
    });
}

void ReviewKeys::markTime(Stage stage) {
    const EpochRange epochs = study_.selection();
    if (stage == Stage::unscored) {
        const Event badSignal{
            .type = EventType::artefact, .onset = onsetOf(epochs.first), .duration = epochs.time().length()};
        if (study_.apply(eventEdit(scoring(), badSignal, study_.recording()->span())))
            study_.moveTo(epochs.end);
        return;
    }
    Edit edit{Edit::Action::label};
    for (Epoch epoch = epochs.first; epoch < epochs.end; ++epoch)
        edit.setLabel(scoring(), epoch, stage == Stage::wake ? Label{stage, Origin::reviewed} : Label());
    if (!study_.apply(edit))
        return;
    study_.moveTo(epochs.end);
    if (stage != Stage::wake)
        study_.messages().hint(
            Tr::tr("A home test has no stages. W marks wake, U marks bad signal, and any other stage "
                   "takes wake off."));
}

void ReviewKeys::acceptAndGoTo(Next next) {
    inTurn([this, next] {
        if (const Staging* proposal = study_.proposal())
            answer(acceptEdit(scoring(), proposal->stages, study_.selection()), next);
    });
}

void ReviewKeys::answer(const Edit& edit, Next next) {
    assert(!answered_);
    if (!study_.apply(edit))
        return;
    const Epoch last = study_.selection().end - 1;
    if (next == Next::epoch)
        study_.moveTo(last + 1);
    else if (study_.learning().isAtLesson())
        answered_ = last;
    else
        goToDoubt(study_.queue().afterAnswering(last), last + 1);
}

void ReviewKeys::goOnFromAnswer() {
    const std::optional<Epoch> answered = std::exchange(answered_, {});
    if (!answered)
        return;
    goToDoubt(study_.queue().afterAnswering(*answered), *answered + 1);
    while (!answered_ && !waiting_.empty()) {
        const std::function<void()> key = std::move(waiting_.front());
        waiting_.pop_front();
        key();
    }
}

void ReviewKeys::finishWaiting() {
    while (answered_)
        goOnFromAnswer();
}

void ReviewKeys::goToDoubt(std::optional<Epoch> doubt, Epoch otherwise) {
    study_.moveTo(doubt.value_or(otherwise));
    if (!doubt)
        study_.messages().hint(Tr::tr("No epoch is left to review."));
}

void ReviewKeys::goToNextDoubt() {
    inTurn([this] { goToDoubt(study_.queue().after(study_.cursor()), study_.cursor()); });
}

void ReviewKeys::undo() {
    inTurn([this] { study_.undo(); });
}

void ReviewKeys::redo() {
    inTurn([this] { study_.redo(); });
}

void ReviewKeys::walkFollowed(bool forwards) {
    inTurn([this, forwards] {
        const std::set<Epoch>& epochs = study_.learning().followers();
        if (study_.proposal() == nullptr || epochs.empty()) {
            study_.messages().hint(Tr::tr("Your last stages restaged no other epoch."));
            return;
        }
        Walk followers;
        for (const Epoch epoch : epochs)
            followers.stops.push_back({.time = onsetOf(epoch)});
        study_.moveTo(epochAt(followers.step(study_.cursor(), forwards)->time));
        const Epoch shown = study_.cursor();
        study_.messages().hint(
            Tr::tr("Followed, %1 of %2: now %3. The model's first proposal was %4.")
                .arg(followers.visited.value_or(0) + 1)
                .arg(epochs.size())
                .arg(nameOf(study_.hypnogram()[shown]), nameOf(study_.stored().proposal->stages[shown])));
    });
}

void ReviewKeys::acceptRest() {
    finishWaiting();
    const Staging* proposal = study_.proposal();
    if (proposal == nullptr)
        return;
    Edit edit = acceptRestEdit(scoring(), proposal->stages);
    ScoringOptions options = scoring().options;
    // What was accepted in bulk before never came before the queue.
    const bool wasBulkBefore =
        std::ranges::count(scoring().labels, Origin::acceptedInBulk, &Label::origin) > 0;
    options.isStageQueueFinished =
        study_.queue().epochs.empty() && (!wasBulkBefore || options.isStageQueueFinished);
    if (!edit.isEmpty())
        edit.setOptions(scoring(), options);
    study_.apply(edit);
}

void ReviewKeys::finishIfQueueIsDone() {
    finishWaiting();
    if (!study_.isLocked() && study_.queue().epochs.empty() &&
        std::ranges::count(scoring().labels, Origin::reviewed, &Label::origin) > 0)
        acceptRest();
}

void ReviewKeys::acceptSeen(const std::map<Epoch, Stage>& seen) {
    Edit edit{Edit::Action::accept};
    for (const auto& [epoch, stage] : seen)
        if (!scoring().labels[epoch].isByPerson())
            edit.setLabel(scoring(), epoch, {stage, Origin::reviewed});
    if (!edit.isEmpty())
        study_.apply(edit);
}

} // namespace nightscore
