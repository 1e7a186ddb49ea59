#pragma once

#include "core/night/scoring/scoring.h"

#include <deque>
#include <memory>

namespace nightscore {

template <class Value>
struct Change {
    Value before;
    Value after;
};

/// One command on a scoring. It holds what it replaces, so undo, history and saving all need nothing else.
struct Edit {
    /// The numbers of both enumerations are stored in case databases.
    enum class Action : std::uint8_t {
        label,
        accept,
        acceptRest,
        addEvent,
        changeEvent,
        deleteEvent,
        detect,
        options,
        importEvents,
        mapLabel,
        decideInBulk,
        /// What the program adds while the recording grows. Undo passes over it.
        follow
    };
    enum class Step : std::uint8_t { made, undone, redone };

    Action action = Action::label;
    Step step = Step::made;
    std::map<Epoch, Change<Label>> labels;
    /// Empty before an event is added, and after it is deleted.
    std::map<EventId, Change<std::optional<Event>>> events;
    /// Apart, since they are large, seldom change, and a log holds an edit for each key.
    std::shared_ptr<const Change<ScoringOptions>> options;

    /// Each of these notes a change to `scoring`, unless it would change nothing.
    void setLabel(const Scoring& scoring, Epoch epoch, Label label);
    void setEvent(const Scoring& scoring, const Event& event);
    void removeEvent(const Scoring& scoring, EventId id);
    void setOptions(const Scoring& scoring, const ScoringOptions& wanted);

    /// The edit that makes `scoring` of an empty one as long.
    static Edit making(const Scoring& scoring);

    bool isEmpty() const { return labels.empty() && events.empty() && !options; }
    void applyTo(Scoring& scoring) const;
    Edit reversed(Step as) const;
    /// The first epoch that it concerns.
    std::optional<Epoch> place() const;
    /// For the history.
    QString description() const;

    Json toJson() const;
    static Edit fromJson(const Json& json);
};

/// The latest edits, which can be undone and redone. Replaying a scoring's log through `record` restores it.
class UndoHistory {
public:
    static constexpr std::size_t mostSteps = 1000;

    void record(const Edit& edit);
    std::optional<Edit> nextUndo() const;
    std::optional<Edit> nextRedo() const;
    bool canUndo() const { return !done_.empty(); }
    bool canRedo() const { return !undone_.empty(); }

private:
    std::deque<Edit> done_;
    std::deque<Edit> undone_;
};

} // namespace nightscore
