#pragma once

#include "core/base/common/result.h"

#include <functional>
#include <stop_token>

namespace nightscore {

/// How long work tells of itself and learns that it is no longer wanted. Callbacks may come from any thread.
struct Progress {
    std::stop_token stop;
    std::function<void(double share)> onShare;
    std::function<void(const QString&)> onNote;

    void report(double share) const;
    void note(const QString& text) const;
    /// An error once the work has been cancelled.
    Result<> check() const;
    /// For a step that makes up the given stretch of the whole.
    Progress part(double from, double to) const;
};

/// Such as "3 min left". Empty until there is something to go by.
QString timeLeftText(std::chrono::milliseconds spent, double share);

/// The cores that this process may use, unless `limitThreads` has lowered that.
int threadCount();
void limitThreads(int threads);

/// Runs `work` for 0 to count - 1 on all cores, or on `mostThreads`, and stops at the first error. Within
/// such work it stays on the calling thread, so that two pools do not fight.
Result<> parallelFor(std::int64_t count, const Progress& progress,
                     const std::function<Result<>(std::int64_t)>& work, int mostThreads = threadCount());

} // namespace nightscore
