#include "core/desk/workspace.h"

#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/base/system/system.h"
#include "core/desk/following.h"
#include "core/lab/cases/backups.h"
#include "core/lab/cases/places.h"
#include "core/lab/cases/server_connection.h"
#include "core/lab/commands/growing_case.h"
#include "core/lab/commands/joined_nights.h"
#include "core/lab/commands/samples.h"
#include "core/night/recording/synthetic.h"

#include <QThreadPool>

namespace nightscore {

Workspace::Workspace(const QString& databasePath, std::chrono::seconds copyingQuiet,
                     std::chrono::milliseconds betweenBackupChecks)
    : databasePath_(databasePath.isEmpty() ? defaultDatabasePath() : databasePath),
      isReadOnly_(Database::accessFor(databasePath_) == Database::Access::read), store_(databasePath_),
      watched_(*this, copyingQuiet), following_(std::make_unique<Following>(*this)) {
    connect(&store_, &StoreThread::failed, this,
            [this](const Error& error) { messages_.tell(error.message); });
    connect(&opening_, &Job::changed, this, &Workspace::jobsChanged);
    connect(&store_, &StoreThread::delivered, this, [this](const QString& text) { messages_.tell(text); });
    auto* tidying = new QTimer(this);
    connect(tidying, &QTimer::timeout, this,
            [] { QThreadPool::globalInstance()->start(os::returnFreedMemory); });
    tidying->start(std::chrono::seconds(5));
    if (isServerAddress(databasePath_)) {
        signIn({});
        return;
    }
    store_.ask(
        this,
        [](const CaseStore& store) { return Result<QString>(networkDiskWarning(store.database().path())); },
        [this](const Result<QString>& warning) {
            if (warning && !warning->isEmpty())
                messages_.tell(*warning);
        });
    auto* backups = new QTimer(this);
    connect(backups, &QTimer::timeout, this, &Workspace::backUpIfDue);
    backups->start(betweenBackupChecks);
    backUpIfDue();
}

void Workspace::signIn(const QString& password) {
    if (!password.isEmpty())
        setServerPassword(password);
    store_.ask(
        this, [](const CaseStore& store) { return Result<Account>(store.account()); },
        [this](const Result<Account>& account) {
            if (!account) {
                messages_.fail(account.error());
                return;
            }
            isReadOnly_ = !account->isScorer;
            emit casesChanged();
            if (const auto open = std::exchange(openOnceSignedIn_, {}))
                open();
        });
}

void Workspace::logExport() {
    if (store_.outbox() != nullptr)
        store_.keep([id = study_ ? study_->openCase().id : 0](const CaseStore& store) {
            return store.logExport(id);
        });
}

void Workspace::backUpIfDue() {
    store_.ask(
        this,
        [](const CaseStore& store) { return store.database().number("SELECT count(*) FROM recordings"); },
        [this](const Result<std::int64_t>& cases) {
            if (!cases)
                messages_.fail(cases.error());
            else if (*cases > 0 && !isReadOnly_ && !backup_.isRunning())
                backup_.start([path = databasePath_](const Progress&) { return backUpDaily(path); },
                              [this](const Result<>& outcome) {
                                  if (!outcome)
                                      messages_.fail(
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

std::vector<Job*> Workspace::jobsOfStudy() const {
    if (!analysis_)
        return {};
    std::vector<Job*> all = analysis_->jobs();
    std::ranges::copy(events_->jobs(), std::back_inserter(all));
    all.push_back(&study_->signing().job());
    all.push_back(&study_->setup().job());
    return all;
}

std::vector<Job*> Workspace::jobs() {
    std::vector<Job*> all = jobsOfStudy();
    all.push_back(&opening_);
    for (Job& job : backgroundJobs_)
        all.push_back(&job);
    all.push_back(&watched_.job());
    return all;
}

Job& Workspace::backgroundJob() {
    if (const auto idle = std::ranges::find(backgroundJobs_, false, &Job::isRunning);
        idle != backgroundJobs_.end())
        return *idle;
    Job& job = backgroundJobs_.emplace_back();
    connect(&job, &Job::changed, this, &Workspace::jobsChanged);
    connect(&job, &Job::noted, &messages_, &Messages::hint);
    return job;
}

void Workspace::open(const QString& path, const Opening& opening) {
    if (!opening.isGrowing && study_ && study_->isGrowing() && study_->recording()->path() == path) {
        following_->open(path);
        return;
    }
    openWith(
        opening.isGrowing ? Tr::tr("Waiting for the first epoch") : Tr::tr("Opening"),
        [path, isGrowing = opening.isGrowing,
         database = databasePath_](const Progress& progress) -> Result<std::shared_ptr<const Recording>> {
            if (isGrowing)
                return GrowingFile::awaitFirstEpoch(path, progress);
            ASSIGN_OR_RETURN(auto recording, Recording::open(path, progress));
            if (recording->channels().empty())
                return failIn(path, Tr::tr("it holds annotations and no signals. Open the recording, and "
                                           "import this file as its scoring"));
            return asFollowedIn(database, recording);
        },
        opening);
}

void Workspace::openJoined(const QStringList& files, const QString& name) {
    const auto warnings = std::make_shared<QStringList>();
    openWith(Tr::tr("Joining the files"),
             [database = databasePath_, files, name, warnings](Progress progress) {
                 progress.onNote = [warnings](const QString& text) { *warnings += text; };
                 return joinForCase(database, files, name, progress).and_then([](const QString& path) {
                     return Recording::open(path);
                 });
             },
             {.then = [this, warnings](Study&) {
                 if (!warnings->isEmpty())
                     messages_.tell(warnings->join('\n'));
             }});
}

void Workspace::stepToNap(bool forwards) {
    const auto startOf = [](const Nap& nap) { return nap.epochs.first; };
    const std::vector<Nap>& naps = study_->naps();
    const auto next = std::ranges::upper_bound(naps, study_->cursor(), {}, startOf);
    const auto notBefore = std::ranges::lower_bound(naps, study_->cursor(), {}, startOf);
    if (forwards ? next != naps.end() : notBefore != naps.begin()) {
        study_->moveTo(startOf(forwards ? *next : *std::prev(notBefore)));
        return;
    }
    const std::vector<Case>& recordings = analysis_->napRecordings();
    const auto place = std::ranges::find(recordings, study_->openCase().key, &Case::key) -
                       recordings.begin() + (forwards ? 1 : -1);
    if (place < 0 || place >= std::ssize(recordings)) {
        messages_.hint(study_->type().hasNaps() ? Tr::tr("There is no further nap.")
                                                : Tr::tr("Only an MSLT or an MWT has naps."));
        return;
    }
    const auto goToNap = [forwards, startOf](Study& study) {
        if (!study.naps().empty())
            study.moveTo(startOf(forwards ? study.naps().front() : study.naps().back()));
    };
    open(recordings[place].path, {.expected = recordings[place].key, .then = goToNap});
}

QString Workspace::newestBackup() const {
    return backupsOf(databasePath_).value(0);
}

void Workspace::openDemo(SyntheticStudy study) {
    const QDir folder(QDir::cleanPath(userDataPath(".")));
    openWith(Tr::tr("Making the synthetic night"),
             [folder, study](const Progress& progress) -> Result<std::shared_ptr<const Recording>> {
                 const QString path =
                     folder.filePath("synthetic-" + syntheticStudyKeys().at(int(study)) + ".edf");
                 if (!QFileInfo::exists(path) && folder.mkpath("."))
                     RETURN_IF_ERROR(writeSyntheticStudy(path, study, 840, progress));
                 return Recording::open(path);
             });
}

void Workspace::openWith(const QString& title,
                         std::function<Result<std::shared_ptr<const Recording>>(const Progress&)> read,
                         const Opening& opening) {
    opening_.startLong(title, std::move(read),
                       [this, opening](const Result<std::shared_ptr<const Recording>>& recording) {
                           if (recording)
                               openCaseOf(*recording, opening, CaseDecision::undecided);
                           else
                               messages_.fail(recording.error());
                       });
}

void Workspace::openCaseOf(const std::shared_ptr<const Recording>& recording, const Opening& opening,
                           CaseDecision decision) {
    if (study_ && !study_->saver().checkIsSaved())
        return;
    // First, so that the store has the old study's last edits and position before the new one is read.
    close();
    const AdmissionRequest request{.scorer = preferences_.asScorer(),
                                   .decision = decision,
                                   .expected = opening.expected,
                                   .isGrowing = opening.isGrowing};
    struct Loaded {
        Admission admission;
        StoredScoring stored;
        CaseAccess access;
    };
    store_.ask(
        this,
        [recording, request, wanted = opening.scoring,
         window =
             Claimant{presence_.token(), preferences_.scorer}](const CaseStore& store) -> Result<Loaded> {
            ASSIGN_OR_RETURN(Admission admission, admitRecording(store, *recording, request));
            StoredScoring stored;
            CaseAccess access{.isReadOnly = store.isReadOnly(),
                              .window = window,
                              .isPhysician = store.account().isPhysician};
            if (const Case* owner = std::get_if<Case>(&admission)) {
                ASSIGN_OR_RETURN(const ScoringInfo which,
                                 wanted ? *wanted : scoringToOpen(store, *owner, request.scorer.name));
                if (!which.isSample)
                    access.rival = store.claims().claimIfFree(owner->key, window).value_or(std::nullopt);
                RETURN_IF_ERROR(store.logOpening(owner->id));
                ASSIGN_OR_RETURN(stored, loadScoring(store, *owner, which));
            }
            return Loaded{std::move(admission), std::move(stored), access};
        },
        [this, recording, opening](Result<Loaded> loaded) {
            if (!loaded) {
                if (loaded.error().kind == Error::Kind::needsPassword)
                    openOnceSignedIn_ = [this, recording, opening] {
                        openCaseOf(recording, opening, CaseDecision::undecided);
                    };
                messages_.fail(loaded.error());
            } else if (Case* owner = std::get_if<Case>(&loaded->admission)) {
                beginStudy(recording, std::move(*owner), std::move(loaded->stored), loaded->access);
                if (opening.then)
                    opening.then(*study_);
            } else {
                openAsDecided_ = [this, recording, opening](CaseDecision decided) {
                    openCaseOf(recording, opening, decided);
                };
                emit asked(std::get<CaseQuestion>(loaded->admission));
            }
        });
}

void Workspace::decide(CaseDecision decision) {
    if (const auto open = std::exchange(openAsDecided_, {}); open && decision != CaseDecision::undecided)
        open(decision);
}

void Workspace::beginStudy(const std::shared_ptr<const Recording>& recording, Case owner,
                           StoredScoring stored, const CaseAccess& access) {
    close();
    study_ = std::make_unique<Study>(store_, messages_, preferences_, recording, std::move(owner),
                                     std::move(stored), access);
    analysis_ = std::make_unique<Analysis>(*study_, store_, preferences_, Cache(databasePath_), nn_);
    events_ = std::make_unique<EventDesk>(*study_);
    connect(this, &Workspace::typingWanted, &study_->keys(), &ReviewKeys::finishWaiting);
    for (const Job* job : jobsOfStudy()) {
        connect(job, &Job::changed, this, &Workspace::jobsChanged);
        connect(job, &Job::noted, &messages_, &Messages::hint);
    }
    emit opened();
    emit jobsChanged();
}

void Workspace::close() {
    if (!study_)
        return;
    for (Job* job : jobsOfStudy())
        job->cancel();
    emit typingWanted();
    emit closing();
    analysis_.reset();
    events_.reset();
    study_.reset();
    emit casesChanged();
}

void Workspace::restore(const QString& backupPath) {
    close();
    store_.whileClosed([this, backupPath] {
        const Result<QString> kept = restoreBackup(databasePath_, backupPath);
        mailbox_.post([this, kept, lost = warningOfRestore(databasePath_, kept.value_or(QString()))] {
            if (kept)
                messages_.tell((lost + ' ' +
                                Tr::tr("The backup was restored. What it replaced is kept as %1.").arg(*kept))
                                   .trimmed());
            else
                messages_.fail({kept.error().message});
            emit casesChanged();
        });
    });
}

} // namespace nightscore
