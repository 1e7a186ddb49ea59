#include "core/desk/store_thread.h"

namespace nightscore {

StoreThread::StoreThread(QString path)
    : path_(std::move(path)), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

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

void StoreThread::keepTrying(Write write) {
    ++unsavedEdits_;
    enqueue([this, write = std::move(write)](const Result<CaseStore>&) { writes_.push_back(write); });
    emit savingChanged();
}

void StoreThread::whileClosed(std::function<void()> work) {
    enqueue([work = std::move(work)](Result<CaseStore>& store) {
        store = fail({});
        work();
    });
}

bool StoreThread::flush(const Result<CaseStore>& store) {
    for (; !writes_.empty(); writes_.pop_front()) {
        const Result<> outcome = store.and_then(writes_.front());
        mailbox_.post([this, outcome] {
            trouble_ = outcome ? QString() : outcome.error().message;
            if (outcome)
                --unsavedEdits_;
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
        if (store && (store->database().hasMoved() || (isStuck && store->isReadOnly())))
            store = fail({});
        if (!store && (task || !writes_.empty()))
            store = CaseStore::open(path_);
        if (task)
            task(store);
        // Each try can wait seconds for a lock, so one serves for all the keys that came meanwhile.
        if (!isStuck || !moreTasksWait)
            isStuck = !flush(store);
    }
}

} // namespace nightscore
