#include "core/base/progress.h"

#include <QThread>

#include <atomic>
#include <mutex>
#include <thread>

namespace nightscore {
namespace {

std::atomic<int> threadLimit = 0;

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
    return {stop, [whole = *this, from, to](double share) { whole.report(from + share * (to - from)); }, onNote};
}

int threadCount() {
    return threadLimit > 0 ? threadLimit.load() : QThread::idealThreadCount();
}

void limitThreads(int threads) {
    threadLimit = threads;
}

Result<> parallelFor(std::int64_t count, const Progress& progress,
                     const std::function<Result<>(std::int64_t)>& work) {
    std::atomic<std::int64_t> next = 0;
    std::mutex mutex;
    std::int64_t done = 0;
    Result<> outcome;
    const auto drain = [&] {
        for (std::int64_t item = next++; item < count; item = next++) {
            const Result<> result = progress.check().and_then([&] { return work(item); });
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
        for (std::int64_t i = 1; i < std::min<std::int64_t>(threadCount(), count); ++i)
            helpers.emplace_back(drain);
        drain();
    }
    return outcome;
}

} // namespace nightscore
