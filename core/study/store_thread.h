#pragma once

#include "core/cases/store.h"
#include "core/jobs/mailbox.h"

#include <QObject>
#include <QPointer>

#include <condition_variable>
#include <deque>
#include <thread>

namespace nightscore {

/// Where a scoring's next edit goes. Once it is handed to the store's thread, only that thread touches it.
struct SavePoint {
    ScoringId id = 0;
    Revision revision = 0;
};

/// The one thread that writes the case database. Work is done in the order in which it was asked for.
class StoreThread : public QObject {
    Q_OBJECT

public:
    explicit StoreThread(QString path);
    /// Finishes what is queued first.
    ~StoreThread() override;

    /// `work` takes the store and returns a Result, which `done` gets on this object's thread if `receiver`
    /// still lives.
    template <class Work, class Done>
    void ask(QObject* receiver, Work work, Done done) {
        enqueue([this, receiver = QPointer(receiver), work = std::move(work),
                 done = std::move(done)](const Result<CaseStore>& store) {
            auto result = std::make_shared<decltype(work(*store))>(store.and_then(work));
            mailbox_.post([receiver, done, result] {
                if (receiver)
                    done(std::move(*result));
            });
        });
    }

    /// The same for a write that only a failure needs to tell of.
    void tell(std::function<Result<>(const CaseStore&)> work);

    /// An edit is never dropped: it is tried again until the disk takes it. Where another program has changed
    /// the scoring, the edit goes to a new branch of it. `done` learns where it went.
    void commit(QObject* receiver, std::shared_ptr<SavePoint> savePoint, LogEntry entry,
                std::function<void(SavePoint)> done);

    /// Runs `work` with the database closed, as restoring a damaged one needs.
    void whileClosed(std::function<void()> work);

    std::int64_t unsavedEdits() const { return unsavedEdits_; }
    /// Why edits are waiting; empty while all is well.
    const QString& trouble() const { return trouble_; }

signals:
    void savingChanged();
    void failed(const nightscore::Error& error);

private:
    struct Commit {
        std::shared_ptr<SavePoint> savePoint;
        LogEntry entry;
        std::function<void(SavePoint)> done;
    };
    using Task = std::function<void(Result<CaseStore>&)>;

    void enqueue(Task task);
    void serve(const std::stop_token& stop);
    void flush(const Result<CaseStore>& store);

    QString path_;
    std::int64_t unsavedEdits_ = 0;
    QString trouble_;
    /// On the store's thread only.
    std::deque<Commit> commits_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<Task> tasks_;
    Mailbox mailbox_;
    std::jthread thread_;
};

} // namespace nightscore
