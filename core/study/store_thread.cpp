#include "core/study/store_thread.h"

#include "core/base/propagate.h"

namespace nightscore {

namespace {

Result<> commitOrBranch(const CaseStore& store, SavePoint& savePoint, const LogEntry& entry) {
    ScoringId target = savePoint.id;
    RETURN_IF_ERROR(store.database().transaction([&]() -> Result<> {
        Result<> outcome = store.commit(target, savePoint.revision, entry);
        if (outcome || outcome.error().kind != Error::Kind::conflict)
            return outcome;
        ASSIGN_OR_RETURN(target, store.branch(savePoint.id, savePoint.revision, entry.author, {}));
        return store.commit(target, savePoint.revision, entry);
    }));
    savePoint = {target, savePoint.revision + 1};
    return {};
}

} // namespace

StoreThread::StoreThread(QString path)
    : path_(std::move(path)), thread_([this](const std::stop_token& stop) { serve(stop); }) {}

StoreThread::~StoreThread() = default;

void StoreThread::enqueue(Task task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    wake_.notify_one();
}

void StoreThread::tell(std::function<Result<>(const CaseStore&)> work) {
    ask(this, std::move(work), [this](const Result<>& outcome) {
        if (!outcome)
            emit failed(outcome.error());
    });
}

void StoreThread::commit(QObject* receiver, std::shared_ptr<SavePoint> savePoint, LogEntry entry,
                         std::function<void(SavePoint)> done) {
    ++unsavedEdits_;
    const auto guarded = [receiver = QPointer(receiver), done = std::move(done)](SavePoint now) {
        if (receiver)
            done(now);
    };
    enqueue([this, commit = Commit{std::move(savePoint), std::move(entry), guarded}](
                const Result<CaseStore>&) { commits_.push_back(commit); });
    emit savingChanged();
}

void StoreThread::whileClosed(std::function<void()> work) {
    enqueue([work = std::move(work)](Result<CaseStore>& store) {
        store = fail({});
        work();
    });
}

void StoreThread::flush(const Result<CaseStore>& store) {
    for (; !commits_.empty(); commits_.pop_front()) {
        const Commit& next = commits_.front();
        const Result<> outcome = store.and_then(
            [&](const CaseStore& open) { return commitOrBranch(open, *next.savePoint, next.entry); });
        mailbox_.post([this, outcome, done = next.done, savePoint = *next.savePoint] {
            trouble_ = outcome ? QString() : outcome.error().message;
            if (outcome) {
                --unsavedEdits_;
                done(savePoint);
            }
            emit savingChanged();
        });
        if (!outcome)
            return;
    }
}

void StoreThread::serve(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds retryAfter(500);
    Result<CaseStore> store = fail({});
    for (bool last = false; !last;) {
        Task task;
        {
            std::unique_lock lock(mutex_);
            const auto hasTask = [this] { return !tasks_.empty(); };
            if (commits_.empty() ? wake_.wait(lock, stop, hasTask)
                                 : wake_.wait_for(lock, stop, retryAfter, hasTask)) {
                task = std::move(tasks_.front());
                tasks_.pop_front();
            }
            last = !task && stop.stop_requested();
        }
        if (!store && (task || !commits_.empty()))
            store = CaseStore::open(path_);
        if (task)
            task(store);
        flush(store);
    }
}

} // namespace nightscore
