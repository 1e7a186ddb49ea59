#pragma once

#include "core/base/common/faults.h"
#include "core/base/jobs/mailbox.h"
#include "core/desk/outbox_thread.h"
#include "core/lab/cases/store.h"

#include <QPointer>

#include <condition_variable>
#include <thread>

namespace nightscore {

/// The one thread that writes what a window's user types. Work is done in the order in which it was asked
/// for.
class StoreThread : public QObject {
    Q_OBJECT

public:
    /// Names one call of `keep`.
    using Ticket = std::int64_t;

    explicit StoreThread(QString path);
    /// Finishes what is queued first.
    ~StoreThread() override;

    const QString& path() const { return path_; }

    /// `work` takes the store and returns a Result, which `done` gets on this object's thread if `receiver`
    /// still lives.
    template <class Work, class Done>
    void ask(QObject* receiver, Work work, Done done) {
        enqueue([this, receiver = QPointer(receiver), work = std::move(work),
                 done = std::move(done)](const Result<CaseStore>& store) {
            answer(receiver, done, catchingFaults([&] { return store.and_then(work); }));
        });
    }

    /// The same for what a person has typed, which is never dropped: it is tried again until the disk takes
    /// it. The only errors that `done` can get are those that no waiting would mend: a conflict, or a missing
    /// role.
    template <class Work, class Done>
    Ticket keep(QObject* receiver, Work work, Done done) {
        return keepTrying([this, receiver = QPointer(receiver), work = std::move(work),
                           done = std::move(done)](const CaseStore& store) -> Result<> {
            auto result = catchingFaults([&] { return work(store); });
            if (!result && result.error().kind != Error::Kind::conflict &&
                result.error().kind != Error::Kind::forbidden)
                return tl::make_unexpected(result.error());
            answer(receiver, done, std::move(result));
            return {};
        });
    }
    /// Where nothing follows, but for telling of a conflict.
    void keep(std::function<Result<>(const CaseStore&)> work);

    /// Runs `work` with the database closed, as restoring a damaged one needs.
    void whileClosed(std::function<void()> work);

    std::int64_t unsavedEdits() const { return unsavedEdits_; }
    /// Those of them that are not in the outbox either, and that ending the program would lose.
    std::int64_t unkeptEdits() const { return std::ssize(unkept_); }
    /// Null unless the store is a server.
    OutboxThread* outbox() const { return outbox_.get(); }
    void noteInOutbox(Ticket ticket);
    /// Why edits are waiting; empty while all is well.
    const QString& trouble() const { return trouble_; }

signals:
    void savingChanged();
    void failed(const nightscore::Error& error);
    /// Edits that an earlier window had left in the outbox.
    void delivered(const QString& text);

private:
    using Task = std::function<void(Result<CaseStore>&)>;
    using Write = std::function<Result<>(const CaseStore&)>;

    template <class Done, class Value>
    void answer(const QPointer<QObject>& receiver, const Done& done, Result<Value> result) {
        mailbox_.post([receiver, done, result = std::make_shared<Result<Value>>(std::move(result))] {
            if (receiver)
                done(std::move(*result));
        });
    }
    Ticket keepTrying(Write write);
    Result<CaseStore> openStore();
    void enqueue(Task task);
    void serve(const std::stop_token& stop);
    /// False where a write is left waiting.
    bool flush(const Result<CaseStore>& store);

    QString path_;
    std::int64_t unsavedEdits_ = 0;
    Ticket lastTicket_ = 0;
    std::set<Ticket> unkept_;
    QString trouble_;
    /// On the store's thread only.
    std::deque<std::pair<Ticket, Write>> writes_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<Task> tasks_;
    Mailbox mailbox_;
    std::unique_ptr<OutboxThread> outbox_;
    std::jthread thread_;
};

} // namespace nightscore
