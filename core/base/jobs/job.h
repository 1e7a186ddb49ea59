#pragma once

#include "core/base/common/faults.h"
#include "core/base/common/progress.h"
#include "core/base/jobs/mailbox.h"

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
    /// `work` takes a Progress and returns a Result, which `done` gets on this object's thread. It is for
    /// what the user is waiting for, such as a page.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch(Priority::normal, deliverable(std::move(work), std::move(done)));
    }
    /// The same for work that is shown with its title and progress, and gives way to keys and pages.
    template <class Work, class Done>
    void startLong(const QString& title, Work work, Done done) {
        title_ = title;
        launch(Priority::low, deliverable(std::move(work), std::move(done)));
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
    enum class Priority : std::uint8_t { normal, low };
    /// Does the work, and returns the call that hands over its result.
    using Deliverable = std::function<std::function<void()>(const Progress&)>;

    template <class Work, class Done>
    static Deliverable deliverable(Work work, Done done) {
        return [work = std::move(work),
                done = std::move(done)](const Progress& progress) -> std::function<void()> {
            const auto result =
                std::make_shared<decltype(work(progress))>(catchingFaults([&] { return work(progress); }));
            return [done, result] { done(std::move(*result)); };
        };
    }
    void launch(Priority priority, Deliverable work);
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
