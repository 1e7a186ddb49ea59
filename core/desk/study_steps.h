#pragma once

#include "core/desk/event_review.h"

namespace nightscore {

/// What a study goes through, in order.
enum class Step : std::uint8_t { setUp, stages, events, sign };
inline constexpr std::array steps{Step::setUp, Step::stages, Step::events, Step::sign};

struct StepState {
    /// False for a step that this type of study lacks.
    bool applies = true;
    bool isBegun = true;
    bool isDone = false;
    std::size_t left = 0;
    /// With what is left, as in "Stages · 26 left".
    QString title;
    /// What to do in it.
    QString advice;
};

StepState stateOf(Step step, const Study& study, const EventReview& review);
QString titleOf(Step step);
/// The first that is not done. Once the scoring is, the set-up's turn comes, since the lights are easiest to
/// see then.
Step nextStepOf(const Study& study, const EventReview& review);

} // namespace nightscore
