#pragma once

#include "core/base/common/result.h"
#include "core/night/scoring/event.h"

namespace nightscore {

/// A person's word on a stretch of the night.
struct TableDecision {
    TimeRange range;
    bool isAccepted = false;
    /// Empty where the table does not say.
    std::optional<Family> family;
};

/// From the columns `onset_s`, `duration_s`, `decision` and, if there is one, `label`. Refuses a row that
/// lies outside `span`.
Result<std::vector<TableDecision>> readDecisions(const QString& path, Time span);

/// Gives each decision to the candidate that it overlaps most. One that is accepted where there is none is
/// drawn as `drawnType`. Decisions that contradict each other cancel. `events` have ids, and stay by onset.
/// It returns what could not be taken as it stood.
QStringList takeDecisions(Events& events, const std::vector<TableDecision>& decisions, EventType drawnType);

} // namespace nightscore
