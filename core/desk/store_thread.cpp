#include "core/desk/store_thread.h"

#include <QDeadlineTimer>

namespace nightscore {

StoreThread::StoreThread(QString path)
    : path_(std::move(path)),
      outbox_(isServerAddress(path_) ? std::make_unique<OutboxThread>(path_) : nullptr),
      thread_([this](const std::stop_token& stop) { serve(stop); }) {}

StoreThread::~StoreThread() = default;

void StoreThread::enqueue(Task task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

void StoreThread::keep(std::function<Result<>(const CaseStore&)> work) {
    keep(this, std::move(work), [this](const Result<>& outcome) {
        if (!outcome)
            emit failed(outcome.error());
    });
}

StoreThread::Ticket StoreThread::keepTrying(Write write) {
    const Ticket ticket = ++lastTicket_;
    ++unsavedEdits_;
    unkept_.insert(ticket);
    enqueue([this, ticket, write = std::move(write)](const Result<CaseStore>&) {
        writes_.emplace_back(ticket, write);
    });
    emit savingChanged();
    return ticket;
}

void StoreThread::noteInOutbox(Ticket ticket) {
    unkept_.erase(ticket);
    emit savingChanged();
}

Result<CaseStore> StoreThread::openStore() {
    Result<CaseStore> store = CaseStore::open(path_);
    if (store)
        mailbox_.post([this, delivery = Outbox::deliverLeftovers(*store)] {
            if (!delivery)
                emit failed(delivery.error());
            else if (delivery->edits > 0)
                emit delivered(delivery->text());
        });
    return store;
}

void StoreThread::whileClosed(std::function<void()> work) {
    enqueue([work = std::move(work)](Result<CaseStore>& store) {
        store = fail({});
        work();
    });
}

bool StoreThread::flush(const Result<CaseStore>& store) {
    for (; !writes_.empty(); writes_.pop_front()) {
        const Result<> outcome = store.and_then(writes_.front().second);
        mailbox_.post([this, outcome, ticket = writes_.front().first] {
            trouble_ = outcome ? QString() : outcome.error().message;
            if (outcome) {
                --unsavedEdits_;
                unkept_.erase(ticket);
            }
            emit savingChanged();
        });
        if (!outcome)
            return false;
    }
    return true;
}

void StoreThread::serve(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds retryAfter(500);
    Result<CaseStore> store = fail({});
    QDeadlineTimer nextTry(0);
    bool isStuck = false;
    for (bool last = false; !last;) {
        Task task;
        bool moreTasksWait = false;
        {
            std::unique_lock lock(mutex_);
            const auto hasTask = [this] { return !tasks_.empty(); };
            if (writes_.empty() ? wake_.wait(lock, stop, hasTask)
                                : wake_.wait_for(lock, stop, retryAfter, hasTask)) {
                task = std::move(tasks_.front());
                tasks_.pop_front();
            }
            moreTasksWait = hasTask();
            last = !task && stop.stop_requested();
        }
        // A file that a restore has put aside would take writes, and nobody would see them.
        if (store && (store->database().isLost() || (isStuck && store->isReadOnly())))
            store = fail({});
        if (!store && (task || !writes_.empty()) && nextTry.hasExpired()) {
            store = openStore();
            // A try can take seconds, so its failure answers all that was asked meanwhile.
            nextTry.setRemainingTime(!store && store.error().kind == Error::Kind::unreachable
                                         ? retryAfter
                                         : std::chrono::milliseconds());
        }
        if (task)
            task(store);
        // Each try can wait seconds for a lock, so one serves for all the keys that came meanwhile.
        if (!isStuck || !moreTasksWait)
            isStuck = !flush(store);
    }
}

} // namespace nightscore
