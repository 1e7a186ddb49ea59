#include "core/desk/watched_folder.h"

#include "core/desk/workspace.h"
#include "core/lab/commands/watching.h"

namespace nightscore {
namespace {

constexpr std::chrono::seconds betweenLooks{10};
constexpr std::chrono::minutes pauseAfterCancel{10};

} // namespace

/// A cancelled job may still be at work when the next starts.
struct WatchedFolder::Shared {
    explicit Shared(FolderWatch first) : watch(std::move(first)) {}

    std::mutex mutex;
    FolderWatch watch;
};

WatchedFolder::WatchedFolder(Workspace& workspace, std::chrono::seconds quiet)
    : workspace_(workspace), quiet_(quiet) {
    connect(&timer_, &QTimer::timeout, this, &WatchedFolder::look);
    connect(&workspace, &Workspace::preferencesChanged, this, [this] {
        if (folder_ != workspace_.preferences().watchedFolder)
            look();
    });
    connect(&taking_, &Job::changed, &workspace, &Workspace::jobsChanged);
    connect(&taking_, &Job::noted, &workspace.messages(), &Messages::hint);
    timer_.start(betweenLooks);
}

void WatchedFolder::look() {
    if (looking_.isRunning() || taking_.isRunning() || workspace_.isReadOnly())
        return;
    const bool wasCancelled = std::exchange(isTaking_, false);
    timer_.start(wasCancelled ? pauseAfterCancel : betweenLooks);
    if (const QString& wanted = workspace_.preferences().watchedFolder;
        std::exchange(folder_, wanted) != wanted)
        shared_ = std::make_shared<Shared>(FolderWatch(wanted, workspace_.databasePath(), quiet_));
    if (folder_.isEmpty() || wasCancelled)
        return;
    looking_.start(
        [shared = shared_](const Progress&) {
            const std::scoped_lock lock(shared->mutex);
            return shared->watch.look();
        },
        [this](const Result<QStringList>& ready) {
            if (!ready && std::exchange(told_, ready.error().message) != ready.error().message)
                workspace_.messages().tell(Tr::tr("The watched folder: %1").arg(told_));
            else if (ready && !ready->isEmpty())
                take(*ready);
        });
}

void WatchedFolder::take(const QStringList& files) {
    isTaking_ = true;
    taking_.startLong(
        Tr::tr("Preparing new recordings"),
        [shared = shared_, files, path = workspace_.databasePath(), preferences = workspace_.preferences(),
         &nn = workspace_.nn()](const Progress& progress) -> Result<Tally> {
            const std::scoped_lock lock(shared->mutex);
            ASSIGN_OR_RETURN(const CaseStore store, CaseStore::open(path));
            const auto stager = preferences.openModel().map(
                [&](const Model& model) { return Stager(nn, model, {preferences.device}); });
            return takeIn(store, shared->watch, files, {preferences.asScorer(), preferences.dueInDays},
                          stager, progress);
        },
        [this](const Result<Tally>& tally) {
            isTaking_ = false;
            const QString faults = tally ? tally->failures.join('\n') : tally.error().message;
            if (std::exchange(told_, faults) != faults && !faults.isEmpty())
                workspace_.messages().tell(Tr::tr("The watched folder: %1").arg(faults));
            if (tally && tally->done > 0)
                workspace_.messages().hint(
                    Tr::tr("New recordings in the watched folder: %1").arg(tally->done));
            workspace_.noteCasesChanged();
        });
}

} // namespace nightscore
