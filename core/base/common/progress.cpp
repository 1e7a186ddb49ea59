#include "core/base/common/progress.h"

#include "core/base/common/faults.h"

#include <QScopedValueRollback>
#include <QThread>

#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

namespace nightscore {
namespace {

std::atomic<int> threadLimit = 0;
thread_local bool isInPool = false;

} // namespace

void Progress::report(double share) const {
    if (onShare)
        onShare(share);
}

void Progress::note(const QString& text) const {
    if (onNote)
        onNote(text);
}

Result<> Progress::check() const {
    if (stop.stop_requested())
        return fail(Tr::tr("Cancelled."), Error::Kind::cancelled);
    return {};
}

Progress Progress::part(double from, double to) const {
    return {stop, [outer = *this, from, to](double share) { outer.report(from + share * (to - from)); },
            onNote};
}

QString timeLeftText(std::chrono::milliseconds spent, double share) {
    if (share <= 0 || share >= 1)
        return {};
    const double seconds = std::chrono::duration<double>(spent).count() * (1 - share) / share;
    return seconds < 90 ? Tr::tr("%1 s left").arg(std::ceil(seconds))
                        : Tr::tr("%1 min left").arg(std::round(seconds / 60));
}

int threadCount() {
    return threadLimit > 0 ? threadLimit.load() : QThread::idealThreadCount();
}

void limitThreads(int threads) {
    threadLimit = threads;
}

Result<> parallelFor(std::int64_t count, const Progress& progress,
                     const std::function<Result<>(std::int64_t)>& work, int mostThreads) {
    const std::int64_t threads = isInPool ? 1 : std::min<std::int64_t>(mostThreads, count);
    std::atomic<std::int64_t> next = 0;
    std::mutex mutex;
    std::int64_t done = 0;
    Result<> outcome;
    const auto drain = [&] {
        const QScopedValueRollback inPool(isInPool, isInPool || count > 1);
        for (std::int64_t item = next++; item < count; item = next++) {
            const Result<> result =
                progress.check().and_then([&] { return catchingFaults([&] { return work(item); }); });
            const std::scoped_lock lock(mutex);
            if (result) {
                progress.report(double(++done) / double(count));
            } else if (outcome) {
                outcome = result;
                next = count;
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::int64_t i = 1; i < threads; ++i)
            helpers.emplace_back(drain);
        drain();
    }
    return outcome;
}

} // namespace nightscore
