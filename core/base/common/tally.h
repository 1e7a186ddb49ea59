#pragma once

#include "core/base/common/progress.h"

#include <QStringList>

namespace nightscore {

/// The outcome of work on many files, which goes on past a bad one.
struct Tally {
    std::int64_t done = 0;
    /// Each names its file and the cause.
    QStringList failures;
};

template <class Items, class Work>
Result<Tally> tallyEach(const Items& items, const Progress& progress, const Work& work) {
    Tally tally;
    for (const auto& item : items) {
        const Result<> outcome = work(item);
        RETURN_IF_ERROR(progress.check());
        if (outcome)
            ++tally.done;
        else
            tally.failures += outcome.error().message;
        progress.report(double(tally.done + tally.failures.size()) / double(items.size()));
    }
    return tally;
}

} // namespace nightscore
