#include "core/base/jobs/job.h"

#include "core/base/system/system.h"

#include <atomic>

namespace nightscore {

QString Job::timeLeft() const {
    return clock_.hasExpired(2000)
               ? timeLeftText(std::chrono::milliseconds(clock_.elapsed()), percent_ / 100.0)
               : QString();
}

void Job::cancel() {
    for (auto& [run, thread] : threads_)
        thread.request_stop();
    ++run_;
    if (std::exchange(running_, false))
        emit changed();
}

void Job::post(std::uint64_t run, std::function<void()> action) {
    mailbox_.post([this, run, action = std::move(action)] {
        if (run == run_)
            action();
    });
}

void Job::launch(Priority priority, Deliverable work) {
    running_ = false;
    cancel();
    running_ = true;
    percent_ = 0;
    clock_.start();
    threads_[run_] =
        std::jthread([this, run = run_, priority, work = std::move(work)](const std::stop_token& stop) {
            if (priority == Priority::low)
                os::lowerThreadPriority();
            std::atomic<int> shown = 0;
            const auto onShare = [&](double share) {
                if (const int percent = int(share * 100); shown.exchange(percent) != percent)
                    post(run, [this, percent] {
                        percent_ = percent;
                        emit changed();
                    });
            };
            const auto onNote = [&](const QString& text) { post(run, [this, text] { emit noted(text); }); };
            auto deliver = work({stop, onShare, onNote});
            mailbox_.post([this, run] { threads_.erase(run); });
            post(run, [this, deliver = std::move(deliver)] {
                running_ = false;
                emit changed();
                deliver();
            });
        });
    emit changed();
}

} // namespace nightscore
