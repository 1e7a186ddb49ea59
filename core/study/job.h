#pragma once

#include "core/base/progress.h"
#include "core/study/mailbox.h"

#include <QElapsedTimer>
#include <QObject>

#include <map>
#include <thread>

namespace nightscore {

/// Runs work off the interface thread. Starting again cancels the older work and drops its result. Destroying
/// the job cancels and waits, so declare it after whatever its work uses.
class Job : public QObject {
    Q_OBJECT

public:
    /// `work` takes a Progress and returns a Result, which `done` gets on this object's thread.
    template <class Work, class Done>
    void start(const QString& title, Work work, Done done) {
        launch(title,
               [work = std::move(work),
                done = std::move(done)](const Progress& progress) -> std::function<void()> {
                   return [done, result = std::make_shared<decltype(work(progress))>(work(progress))] {
                       done(std::move(*result));
                   };
               });
    }

    void cancel();
    bool isRunning() const { return running_; }
    const QString& title() const { return title_; }
    int percent() const { return percent_; }
    /// Such as "3 min left". Empty for short work.
    QString timeLeft() const;

signals:
    void changed();
    void noted(const QString& text);

private:
    void launch(const QString& title, std::function<std::function<void()>(const Progress&)> work);
    /// Runs `action` on this object's thread, unless that run has been replaced or cancelled by then.
    void post(std::uint64_t run, std::function<void()> action);

    std::uint64_t run_ = 0;
    bool running_ = false;
    QString title_;
    int percent_ = 0;
    QElapsedTimer clock_;
    Mailbox mailbox_;
    std::map<std::uint64_t, std::jthread> threads_;
};

} // namespace nightscore
