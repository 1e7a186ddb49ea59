#pragma once

#include "core/study/study.h"

namespace nightscore {

/// Proposing the open night's events, and deciding them.
class EventDesk : public QObject {
    Q_OBJECT

public:
    explicit EventDesk(Study& study) : study_(study) {}

    std::vector<Job*> jobs() { return {&detectionJob_}; }

    void propose();
    /// Settles the selected event, and moves to the next of those that were in its state.
    void decide(EventState state, std::optional<EventType> type = {});
    /// A proposal is rejected instead, so that detecting again does not bring it back.
    void deleteSelected();

private:
    Study& study_;
    Job detectionJob_;
};

} // namespace nightscore
