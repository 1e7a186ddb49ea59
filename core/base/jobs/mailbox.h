#pragma once

#include <QCoreApplication>
#include <QEvent>

#include <deque>
#include <functional>
#include <mutex>

namespace nightscore {

/// Runs what any thread posts on the thread that made the mailbox, in order, for as long as the mailbox
/// lives.
class Mailbox : public QObject {
public:
    void post(std::function<void()> action) {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(action));
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }

protected:
    void customEvent(QEvent* /*event*/) override {
        std::unique_lock lock(mutex_);
        const std::function<void()> action = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        action();
    }

private:
    // Our own lock, not Qt's queue alone, so that the thread sanitizer can follow what is handed over.
    std::mutex mutex_;
    std::deque<std::function<void()>> waiting_;
};

} // namespace nightscore
