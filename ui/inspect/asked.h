#pragma once

#include "core/base/jobs/job.h"
#include "ui/common/widgets.h"

namespace nightscore {

/// Holds the answer to the latest question. One that is under way is left to finish, since cancelling it may
/// restart the helper.
template <class Question, class Answer>
struct Asked {
    std::optional<Question> question;
    std::optional<Result<Answer>> answer;
    Job job;

    template <class Work>
    void ask(const Question& wanted, Work work, LazyWidget& waiting) {
        if (job.isRunning() || std::exchange(question, wanted) == wanted)
            return;
        job.start(std::move(work), [this, &waiting](Result<Answer> found) {
            answer = std::move(found);
            waiting.invalidate();
        });
    }
    const Answer* value() const { return answer && *answer ? &**answer : nullptr; }
};

} // namespace nightscore
