#include "core/desk/following.h"

#include "core/base/common/files.h"
#include "core/desk/workspace.h"
#include "core/night/recording/replay.h"

namespace nightscore {
namespace {

/// The chosen model or, where that needs later epochs, the usual one.
Result<Stager> liveStagerFor(NnProcess& nn, const Preferences& preferences) {
    ASSIGN_OR_RETURN(Model model, preferences.openModel());
    if (const Result<> live = checkStagesLive(model); !live) {
        ASSIGN_OR_RETURN(model, openModel(defaultHead));
        model.panel.warnings +=
            Tr::tr("The chosen model cannot stage live, so %1 does until the recording ends.")
                .arg(defaultHead);
    }
    return Stager(nn, std::move(model));
}

EventId lastEventIdIn(const std::vector<LogEntry>& log) {
    EventId last = 0;
    for (const LogEntry& entry : log)
        if (!entry.edit.events.empty())
            last = std::max(last, entry.edit.events.rbegin()->first);
    return last;
}

/// As after a crash: the rules have seen only a part of the night.
bool wasFollowedToNoEnd(const std::vector<LogEntry>& log) {
    const auto last = std::find_if(log.rbegin(), log.rend(), [](const LogEntry& entry) {
        return entry.edit.action == Edit::Action::follow || entry.edit.action == Edit::Action::detect;
    });
    return last != log.rend() && last->edit.action == Edit::Action::follow;
}

struct Searched {
    NightSoFar night;
    std::shared_ptr<const NightSpectra> spectra;
};

/// An ordinary opening has warned of the header's count, which is no fault in a file that grows.
std::shared_ptr<const Recording> asGrowing(const std::shared_ptr<const Recording>& opened) {
    return Recording::openGrowing(opened->path(), opened.get())
        .and_then([](const auto& same) { return Recording::openGrowing(same->path()); })
        .value_or(opened);
}

} // namespace

/// Made by the first look, since a model is slow to open.
struct Following::Night {
    std::optional<FollowedNight> followed;
};

struct Following::Step {
    GrowingFile::Look look;
    /// Whether the rest is filled in, for the study to take.
    bool isNews = false;
    std::shared_ptr<const Staging> run;
    QStringList warnings;
    QStringList flatChannels;
};

Following::Following(Workspace& workspace) : workspace_(workspace) {
    timer_.setInterval(GrowingFile::betweenLooks);
    connect(&timer_, &QTimer::timeout, this, &Following::advance);
    connect(&workspace, &Workspace::opened, this, &Following::takeStudy);
    connect(&workspace, &Workspace::closing, this, &Following::dropStudy);
}

void Following::open(const QString& path) {
    workspace_.open(path, {.then = [this](Study&) { start(); }, .isGrowing = true});
}

void Following::openDemo() {
    constexpr ReplayPace pace{.speed = 60, .atOnce = std::chrono::minutes(5)};
    const QDir folder(QDir::cleanPath(userDataPath(".")));
    workspace_.backgroundJob().startLong(
        Tr::tr("Making the synthetic night"),
        [folder](const Progress& progress) -> Result<std::shared_ptr<const Recording>> {
            const QString path = folder.filePath("synthetic-titration.edf");
            if (!QFileInfo::exists(path) && folder.mkpath("."))
                RETURN_IF_ERROR(writeSyntheticStudy(path, SyntheticStudy::splitNight, 840, progress));
            return Recording::open(path);
        },
        [this, folder, pace](const Result<std::shared_ptr<const Recording>>& source) {
            if (!source) {
                workspace_.messages().fail(source.error());
                return;
            }
            demoPath_ = folder.filePath(
                QDateTime::currentDateTime().toString("'synthetic-live-'yyyyMMdd-HHmmss'.edf'"));
            replaying_.start(
                [recording = *source, path = demoPath_, pace](const Progress& progress) {
                    return replayRecording(*recording, path, pace, progress);
                },
                [this](const Result<>& replayed) {
                    if (!replayed)
                        workspace_.messages().fail(replayed.error());
                });
            open(demoPath_);
        });
}

void Following::takeStudy() {
    intake_ = {};
    awaitsLastSearch_ = wasFollowedToNoEnd(workspace_.study()->unhidden().log);
    connect(workspace_.analysis(), &Analysis::changed, this, &Following::proposeEventsOnceStaged,
            Qt::QueuedConnection);
    connect(workspace_.analysis(), &Analysis::recordingGrew, this, [this] {
        if (resumesByItself_)
            start();
        isOffered_ = !isFollowing();
        emit changed();
    });
    connect(workspace_.study(), &Study::scoringChanged, this, [this] {
        // Another scoring of the case has been opened, which has no run yet.
        if (hasRun_ && !workspace_.study()->unhidden().proposal)
            isUpToDate_ = false;
    });
}

void Following::dropStudy() {
    if (workspace_.study()->recording()->path() == demoPath_)
        replaying_.cancel();
    timer_.stop();
    advancing_.cancel();
    searching_.cancel();
    night_.reset();
    isOffered_ = resumesByItself_ = awaitsLastSearch_ = false;
    emit changed();
}

void Following::start() {
    Study& study = *workspace_.study();
    if (isFollowing())
        return;
    resumesByItself_ = false;
    if (study.openCase().lastLink || study.unhidden().info.isSigned() || study.sample()) {
        study.messages().tell(
            Tr::tr("A signed study, or a reliability sample, cannot follow its recording."));
        return;
    }
    night_ = std::make_shared<Night>();
    searching_.cancel();
    state_ = GrowingFile::State::growing;
    trouble_.clear();
    warnings_.clear();
    flatChannels_.clear();
    isUpToDate_ = hasRun_ = isOffered_ = awaitsLastSearch_ = knowsBreathing_ = false;
    intake_ = {};
    searchedEpochs_ = 0;
    nextSearch_ = {};
    // It would propose the end of a home test where the recording is now.
    study.setup().job().cancel();
    study.grow(study.recording(), nullptr);
    study.moveTo(study.hypnogram().endEpoch());
    timer_.start();
    advance();
    emit changed();
}

void Following::advance() {
    if (advancing_.isRunning())
        return;
    const auto work = [night = night_, &nn = workspace_.nn(), preferences = workspace_.preferences(),
                       leads = workspace_.analysis()->chosenLeads(), known = workspace_.study()->recording(),
                       isUpToDate = isUpToDate_](const Progress& progress) -> Result<Step> {
        if (!night->followed)
            night->followed.emplace(GrowingFile(asGrowing(known)), *known, liveStagerFor(nn, preferences),
                                    leads);
        FollowedNight& followed = *night->followed;
        Step step;
        ASSIGN_OR_RETURN(step.look, followed.advance(progress));
        const Recording& now = *step.look.recording;
        step.isNews = step.look.trouble.isEmpty() && (!isUpToDate || now.epochCount() > known->epochCount() ||
                                                      step.look.state == GrowingFile::State::ended);
        if (!step.isNews)
            return step;
        if (const Staging* run = followed.run()) {
            step.run = std::make_shared<const Staging>(*run);
            step.warnings = run->warnings;
        } else if (const auto why = followed.whyNotStaged()) {
            step.warnings +=
                Tr::tr("No stages were proposed, and you can score by hand. %1").arg(why->message);
        }
        step.flatChannels = channelsGoneFlat(now, Epoch{now.epochCount() - 1}).value_or(QStringList());
        return step;
    };
    advancing_.start(work, [this](const Result<Step>& step) {
        take(step.value_or(Step{.look = {.state = GrowingFile::State::away,
                                         .trouble = step ? QString() : step.error().message}}));
    });
}

void Following::take(const Step& step) {
    Study& study = *workspace_.study();
    const bool hasChanged = std::exchange(state_, step.look.state) != step.look.state || step.isNews;
    trouble_ = step.look.trouble;
    if (!trouble_.isEmpty())
        isUpToDate_ = false;
    if (step.isNews) {
        warnings_ = study.type().isStaged() ? step.warnings : QStringList();
        flatChannels_ = step.flatChannels;
        study.grow(step.look.recording, step.run);
        hasRun_ = study.unhidden().proposal != nullptr;
        isUpToDate_ = true;
    }
    if (state_ == GrowingFile::State::ended) {
        finish(true);
        return;
    }
    if (isUpToDate_)
        search();
    if (hasChanged)
        emit changed();
}

void Following::search() {
    const Study& study = *workspace_.study();
    const auto start = GrowingFile::Clock::now();
    if (searching_.isRunning() || searchedEpochs_ == study.recording()->epochCount() || start < nextSearch_)
        return;
    searchedEpochs_ = study.recording()->epochCount();
    DetectionRequest request = detectionRequestOf(study.scoring(), study.hypnogram(), study.age());
    request.flowChannel = workspace_.events()->flowChannel();
    if (study.sight() == Sight::blind)
        request.kinds.clear();
    searching_.startLong(
        {},
        [recording = study.recording(), request, type = study.type().type,
         choices = workspace_.analysis()->choices()](const Progress& progress) -> Result<Searched> {
            Searched searched;
            ASSIGN_OR_RETURN(searched.night, NightSoFar::of(*recording, request, type, progress));
            if (const auto lead = choices.leadOfSpectra(*recording); lead && infoOf(type).isStaged())
                if (auto spectra = computeSpectra(
                        *recording, *lead, choices.fit.value_or(FitSettings::defaultsAt(lead->rateHz())),
                        progress))
                    searched.spectra = std::make_shared<const NightSpectra>(std::move(*spectra));
            return searched;
        },
        [this, start](Result<Searched> searched) {
            // The rules read the whole night, so they get a quarter of the time at most.
            const auto now = GrowingFile::Clock::now();
            nextSearch_ = now + 3 * (now - start);
            if (!searched) {
                searchedEpochs_ = 0;
                nextSearch_ += std::chrono::seconds(2);
                return;
            }
            takeEvents(searched->night);
            workspace_.analysis()->takeGrown(
                searched->spectra, std::make_shared<const NightTrends>(std::move(searched->night.trends)));
            emit changed();
        });
}

void Following::takeEvents(const NightSoFar& night) {
    Study& study = *workspace_.study();
    if (study.isLocked())
        return;
    knowsBreathing_ = night.knowsBreathing();
    study.applyAs(programAsAuthor,
                  intake_.editFor(study.unhidden().scoring, lastEventIdIn(study.unhidden().log), night));
}

void Following::finish(bool resumesByItself) {
    if (!isFollowing())
        return;
    timer_.stop();
    advancing_.cancel();
    searching_.cancel();
    night_.reset();
    resumesByItself_ = resumesByItself;
    awaitsLastSearch_ = true;
    workspace_.study()->stopGrowing();
    workspace_.messages().hint(Tr::tr("The recording has ended. The whole night is being staged."));
    emit changed();
}

/// The rules then see the last minute too, and the whole night's stages.
void Following::proposeEventsOnceStaged() {
    if (!awaitsLastSearch_ || std::ranges::any_of(workspace_.analysis()->jobs(), &Job::isRunning))
        return;
    awaitsLastSearch_ = false;
    const Study& study = *workspace_.study();
    if (study.isLocked())
        return;
    searching_.startLong(
        {},
        [recording = study.recording(), type = study.type().type](const Progress& progress) {
            return NightSoFar::marksOf(*recording, type, progress);
        },
        [this](const Result<Events>& marks) {
            const Study& ended = *workspace_.study();
            NightSoFar night;
            night.span = ended.recording()->span();
            night.marks = marks.value_or(Events());
            takeEvents(night);
            if (ended.type().hasIndices() && !ended.isLocked() && ended.sight() != Sight::blind)
                workspace_.events()->propose();
        });
}

QStringList Following::troubles() const {
    return trouble_.isEmpty() ? warnings_ : QStringList{trouble_};
}

NightWatch Following::watch() const {
    const Study& study = *workspace_.study();
    const auto& trends = workspace_.analysis()->trends();
    const ScoringOptions& options = study.scoring().options;
    return NightWatch::of(
        {.stages = study.hypnogram(),
         .events = study.events(),
         .options = options,
         .positions = trends ? trends->positions(options.positionMapping) : std::vector<PositionSpan>(),
         .knowsBreathing = knowsBreathing_ && study.sight() != Sight::blind,
         .rule = rule_});
}

void Following::setRule(const SplitNightRule& rule) {
    rule_ = rule;
    rule_.store();
    emit changed();
}

} // namespace nightscore
