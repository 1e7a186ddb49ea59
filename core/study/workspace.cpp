#include "core/study/workspace.h"

#include "core/base/files.h"
#include "core/base/propagate.h"
#include "core/cases/backups.h"
#include "core/recording/synthetic.h"

#include <QStandardPaths>

namespace nightscore {

Workspace::Workspace(const QString& databasePath)
    : databasePath_(databasePath.isEmpty() ? defaultDatabasePath() : databasePath), store_(databasePath_) {
    connect(&store_, &StoreThread::failed, this, [this](const Error& error) { emit notice(error.message); });
    connect(&opening_, &Job::changed, this, &Workspace::jobsChanged);
    store_.ask(
        this,
        [](const CaseStore& store) { return store.database().number("SELECT count(*) FROM recordings"); },
        [this](const Result<std::int64_t>& cases) {
            if (!cases)
                emit failed(cases.error());
            else if (*cases > 0)
                backup_.start([path = databasePath_](const Progress&) { return backUpDaily(path); },
                              [this](const Result<>& outcome) {
                                  if (!outcome)
                                      emit failed(
                                          {Tr::tr("No backup was made. %1").arg(outcome.error().message),
                                           outcome.error().kind});
                              });
        });
}

Workspace::~Workspace() = default;

void Workspace::changePreferences(const std::function<void(Preferences&)>& change) {
    change(preferences_);
    preferences_.save();
    if (study_)
        study_->refresh();
    emit preferencesChanged();
}

std::vector<Job*> Workspace::jobs() {
    std::vector<Job*> all = analysis_ ? analysis_->jobs() : std::vector<Job*>();
    all.push_back(&opening_);
    for (Job& job : backgroundJobs_)
        all.push_back(&job);
    return all;
}

Job& Workspace::backgroundJob() {
    if (const auto idle = std::ranges::find(backgroundJobs_, false, &Job::isRunning);
        idle != backgroundJobs_.end())
        return *idle;
    Job& job = backgroundJobs_.emplace_back();
    connect(&job, &Job::changed, this, &Workspace::jobsChanged);
    connect(&job, &Job::noted, this, &Workspace::hint);
    return job;
}

void Workspace::open(const QString& path, const QString& identity) {
    openWith(Tr::tr("Opening"),
             [path, identity](const Progress& progress) -> Result<std::shared_ptr<const Recording>> {
                 ASSIGN_OR_RETURN(auto recording, Recording::open(path, progress));
                 if (recording->channels().empty())
                     return failIn(path,
                                   Tr::tr("it holds annotations and no signals. Open the recording, and "
                                          "import this file as its scoring"));
                 if (!identity.isEmpty() && recording->identity() != identity)
                     return failIn(path, Tr::tr("it is not the recording of this case"));
                 return recording;
             });
}

void Workspace::openDemo() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/nightscore");
    openWith(Tr::tr("Making the synthetic night"),
             [folder](const Progress& progress) -> Result<std::shared_ptr<const Recording>> {
                 const QString path = folder.filePath("synthetic-night.edf");
                 if (!QFileInfo::exists(path) && folder.mkpath("."))
                     RETURN_IF_ERROR(writeSyntheticNight(path, 840, progress));
                 return Recording::open(path);
             });
}

void Workspace::openWith(const QString& title,
                         std::function<Result<std::shared_ptr<const Recording>>(const Progress&)> read) {
    opening_.startLong(title, std::move(read),
                       [this](const Result<std::shared_ptr<const Recording>>& recording) {
                           if (recording)
                               openCaseOf(*recording);
                           else
                               emit failed(recording.error());
                       });
}

void Workspace::openCaseOf(const std::shared_ptr<const Recording>& recording) {
    if (study_ && !study_->checkIsSaved())
        return;
    // First, so that the store has the old study's last edits and position before the new one is read.
    close();
    using Loaded = std::pair<Case, StoredScoring>;
    store_.ask(
        this,
        [recording, author = preferences_.scorer](const CaseStore& store) -> Result<Loaded> {
            ASSIGN_OR_RETURN(Case found, store.add(*recording, author));
            ASSIGN_OR_RETURN(StoredScoring stored, store.load(found.current.id));
            return Loaded(std::move(found), std::move(stored));
        },
        [this, recording](Result<Loaded> loaded) {
            if (!loaded) {
                emit failed(loaded.error());
                return;
            }
            close();
            study_ = std::make_unique<Study>(store_, preferences_, recording, std::move(loaded->first),
                                             std::move(loaded->second));
            analysis_ = std::make_unique<Analysis>(*study_, store_, preferences_, Cache(databasePath_), nn_);
            connect(study_.get(), &Study::notice, this, &Workspace::notice);
            connect(study_.get(), &Study::hint, this, &Workspace::hint);
            for (const Job* job : analysis_->jobs()) {
                connect(job, &Job::changed, this, &Workspace::jobsChanged);
                connect(job, &Job::noted, this, &Workspace::hint);
            }
            emit opened();
            emit jobsChanged();
        });
}

void Workspace::close() {
    if (!study_)
        return;
    for (Job* job : analysis_->jobs())
        job->cancel();
    emit closing();
    analysis_.reset();
    study_.reset();
    emit casesChanged();
}

void Workspace::restore(const QString& backupPath) {
    close();
    store_.whileClosed([this, backupPath] {
        mailbox_.post([this, kept = restoreBackup(databasePath_, backupPath)] {
            if (kept)
                emit notice(Tr::tr("The backup was restored. What it replaced is kept as %1.").arg(*kept));
            else
                emit failed({kept.error().message});
            emit casesChanged();
        });
    });
}

} // namespace nightscore
