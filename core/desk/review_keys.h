#pragma once

#include "core/night/scoring/edit.h"

#include <QObject>

#include <deque>

namespace nightscore {

class Study;

/// The keys of a review. Going to the next doubt after an answer waits for that answer's lesson, and later
/// keys wait their turn behind it.
class ReviewKeys : public QObject {
public:
    explicit ReviewKeys(Study& study);

    /// These three act on the selection, and move on.
    void label(Stage stage);
    void accept() { acceptAndGoTo(Next::epoch); }
    void acceptAndGoToDoubt() { acceptAndGoTo(Next::doubt); }

    void goToNextDoubt();
    void undo();
    void redo();
    /// Steps through the epochs that followed the last lesson that changed any.
    void walkFollowed(bool forwards);
    void acceptRest();
    /// Accepts the rest where the scorer has worked through the queue, and else does nothing.
    void finishIfQueueIsDone();
    /// As one edit: the stages that a full pass has shown count as reviewed.
    void acceptSeen(const std::map<Epoch, Stage>& seen);
    /// Carries out the waiting keys now, by the queue as it is.
    void finishWaiting();

private:
    enum class Next : std::uint8_t { epoch, doubt };

    void inTurn(std::function<void()> key);
    void acceptAndGoTo(Next next);
    void answer(const Edit& edit, Next next);
    void goOnFromAnswer();
    void goToDoubt(std::optional<Epoch> doubt, Epoch otherwise);
    /// What a stage key does in a home test.
    void markTime(Stage stage);
    const Scoring& scoring() const;

    Study& study_;
    /// The answer whose lesson is awaited, and the keys that have come since.
    std::optional<Epoch> answered_;
    std::deque<std::function<void()>> waiting_;
};

} // namespace nightscore
