#include "core/desk/analysis.h"

#include "core/base/common/propagate.h"
#include "core/lab/commands/related.h"
#include "core/night/scoring/proposal_limits.h"
#include "core/staging/inspect/traces.h"
#include "core/staging/stager/panel.h"

namespace nightscore {

namespace {

/// Of our own network, whether it staged alone or voted.
QString ownHeadIn(const Staging& run) {
    const QString first = run.votes.empty() ? run.head : run.votes.front().name;
    return headNames().contains(first) ? first : defaultHead;
}

} // namespace

Analysis::Analysis(Study& study, StoreThread& store, const Preferences& preferences, Cache cache,
                   NnProcess& nn)
    : study_(study), store_(store), preferences_(preferences), cache_(std::move(cache)), nn_(nn),
      choices_(AnalysisChoices::of(study.openCase())) {
    connect(&study, &Study::wentBlind, &secondLookJob_, &Job::cancel);
    connect(&watchTimer_, &QTimer::timeout, this, &Analysis::watchRecording);
    watchTimer_.start(std::chrono::seconds(2));
    connect(&study, &Study::scoringChanged, this, &Analysis::followStudy);
    followStudy();
    connect(&study, &Study::scoringChanged, this, &Analysis::readPrintedPages);
    readPrintedPages();
    connect(&study, &Study::scoringChanged, this, &Analysis::prepareLearner);
    prepareLearner();
    startTrends();
}

void Analysis::startTrends() {
    trendsJob_.startLong(
        Tr::tr("Oxygen and heart rate"),
        [recording = study_.recording()](const Progress& progress) {
            return NightTrends::readWithHeartRate(*recording, progress);
        },
        [this](Result<NightTrends> trends) {
            trends_ = std::make_shared<const NightTrends>(std::move(trends).value_or(NightTrends()));
            emit changed();
        });
}

void Analysis::watchRecording() {
    if (watchingJob_.isRunning() || isGrowing_)
        return;
    watchingJob_.start(
        [recording = study_.recording()](const Progress&) {
            return recording->checkIsUnchanged().map([&] {
                std::int64_t bytes = 0;
                for (const QString& file : recording->files())
                    bytes += QFileInfo(file).size();
                return bytes;
            });
        },
        [this](const Result<std::int64_t>& bytes) {
            if (!bytes) {
                watchTimer_.stop();
                emit recordingChanged(bytes.error().message);
            } else if (*bytes > bytes_.value_or(*bytes)) {
                bytes_ = *bytes;
                emit recordingGrew();
            } else if (!bytes_ && *bytes > 0) {
                bytes_ = *bytes;
            }
        });
}

void Analysis::followGrowth() {
    if (std::exchange(isGrowing_, study_.isGrowing()) == study_.isGrowing())
        return;
    for (Job* job : {&watchingJob_, &spectraJob_, &trendsJob_, &secondLookJob_})
        job->cancel();
    bytes_.reset();
    staging_.reset();
    panelWarnings_.clear();
    if (isGrowing_)
        return;
    startTrends();
    if (study_.type().isStaged())
        startSpectra();
}

void Analysis::takeGrown(std::shared_ptr<const NightSpectra> spectra,
                         std::shared_ptr<const NightTrends> trends) {
    spectra_ = std::move(spectra);
    trends_ = std::move(trends);
    emit changed();
}

void Analysis::followStudy() {
    followGrowth();
    const StudyTypeInfo& type = study_.type();
    if (std::exchange(type_, type.type) != type.type) {
        if (type.isStaged() && !spectra_)
            startSpectra();
        printedEpochs_.clear();
        printedPages_.clear();
        readRelated();
        emit changed();
    }
    if (const auto& confirmed = study_.scoring().options.testRecordings;
        std::exchange(testRecordings_, confirmed) != confirmed)
        readRelated();
    const bool isStageable =
        type.isStaged() && !study_.sample() && checkAgeIsStaged(study_.age()) && !isGrowing_;
    if (std::exchange(isStageable_, isStageable) == isStageable)
        return;
    stagingFailure_.reset();
    // A scoring that has a proposal keeps it until the user stages again.
    stagingJob_.cancel();
    panelJob_.cancel();
    startStaging(!study_.unhidden().proposal);
    emit changed();
}

void Analysis::readRelated() {
    if (!study_.type().hasNaps()) {
        relatedJob_.cancel();
        related_ = {};
        napRecordings_.clear();
        return;
    }
    using Found = std::pair<RelatedStudies, std::vector<Case>>;
    relatedJob_.start(
        [path = store_.path(), owner = study_.openCase(), test = study_.stored().info,
         options = study_.scoring().options](const Progress&) -> Result<Found> {
            ASSIGN_OR_RETURN(const CaseStore store, CaseStore::open(path));
            ASSIGN_OR_RETURN(RelatedStudies related, readRelatedStudies(store, owner, options));
            ASSIGN_OR_RETURN(const auto studies, store.studiesOf(owner.patientNumber));
            return Found(std::move(related), recordingsOfTest(owner, test, studies));
        },
        [this](Result<Found> found) {
            if (!found)
                study_.messages().tell(found.error().message);
            std::tie(related_, napRecordings_) = std::move(found).value_or(Found());
            emit changed();
        });
}

IssuedReport Analysis::report() const {
    if (const auto& issued = study_.stored().signedReport)
        return *issued;
    ReportSignals measured{
        .trends = trends_ ? *trends_ : NightTrends(), .pages = printedPages_, .related = related_};
    if (spectra_ && study_.scoring().options.reportsBeta && study_.type().countsOverSleep())
        measured.beta = {.lead = spectra_->lead, .values = betaOf(*spectra_)};
    return {.report = Report::of(reportInputOf(study_.openCase(), study_.stored(), std::move(measured),
                                               preferences_.letterhead))};
}

bool Analysis::hasReportSignals() const {
    return !trendsJob_.isRunning() && !pagesJob_.isRunning() && !relatedJob_.isRunning() &&
           !study_.setup().job().isRunning() &&
           !(study_.scoring().options.reportsBeta && spectraJob_.isRunning());
}

void Analysis::readPrintedPages() {
    if (printedEpochs_ == study_.scoring().options.printedEpochs)
        return;
    printedEpochs_ = study_.scoring().options.printedEpochs;
    pagesJob_.start(
        [recording = study_.recording(), epochs = printedEpochs_, type = study_.type().type](
            const Progress& progress) { return readSignalPages(*recording, epochs, type, progress); },
        [this](Result<std::vector<SignalPage>> pages) {
            if (!pages)
                study_.messages().tell(pages.error().message);
            printedPages_ = std::move(pages).value_or(std::vector<SignalPage>());
            emit changed();
        });
}

const Staging* Analysis::answer() const {
    if (study_.proposal() != nullptr || study_.isBlind() || !isStageable_)
        return study_.proposal();
    return staging_.get();
}

QStringList Analysis::problems() const {
    if (!study_.type().isStaged() || study_.sample())
        return {};
    if (const Result<> staged = checkAgeIsStaged(study_.age()); !staged)
        return {staged.error().message};
    QStringList problems;
    if (stagingFailure_)
        problems +=
            (study_.unhidden().proposal ? Tr::tr("The proposal stays as it was. %1")
                                        : Tr::tr("No stages were proposed, and you can score by hand. %1"))
                .arg(stagingFailure_->message);
    // A recording with no EEG stops both for one cause.
    if (spectraFailure_ && spectraFailure_ != stagingFailure_)
        problems += spectraFailure_->message;
    return problems;
}

QStringList Analysis::warnings() const {
    if ((!staging_ && panelWarnings_.isEmpty()) || !isStageable_)
        return {};
    QStringList all =
        ageWarnings(study_.age()) + (study_.type().hasNaps() ? QStringList{napWarning()} : QStringList());
    all += panelWarnings_.isEmpty() ? staging_->warnings : panelWarnings_;
    return all;
}

void Analysis::startSpectra() {
    if (isGrowing_)
        return;
    spectraJob_.startLong(
        Tr::tr("Spectra"),
        [cache = cache_, recording = study_.recording(), choices = choices_](const Progress& progress) {
            return cachedSpectra(cache, *recording, choices, progress);
        },
        [this](Result<NightSpectra> spectra) {
            spectraFailure_ = errorIn(spectra);
            spectra_ = spectra ? std::make_shared<const NightSpectra>(std::move(*spectra)) : nullptr;
            emit changed();
        });
}

std::function<Result<std::vector<LeadRows>>(EncoderInput, const Progress&)> Analysis::leadReader() const {
    return [cache = cache_, recording = study_.recording(),
            names = choices_.leads](EncoderInput input, const Progress& progress) {
        return cachedLeads(cache, *recording, names, input, progress);
    };
}

std::function<Result<Staging>(const Model&, const StagingOptions&, const Progress&)>
Analysis::stager() const {
    return [&nn = nn_, readLeads = leadReader()](const Model& model, const StagingOptions& options,
                                                 const Progress& progress) -> Result<Staging> {
        const Stager chosen(nn, model, options);
        chosen.warmUp();
        ASSIGN_OR_RETURN(const auto leads, readLeads(model.input, progress.part(0, 0.7)));
        // Which device staged is no news to a scorer.
        const Progress withoutNotes{.stop = progress.stop, .onShare = progress.part(0.7, 1).onShare};
        return chosen.stage(leads, withoutNotes);
    };
}

std::function<Result<Explainer>(const Progress&)>
Analysis::explainerMaker(std::shared_ptr<const Staging> run) const {
    return [&nn = nn_, readLeads = leadReader(),
            run = std::move(run)](const Progress& progress) -> Result<Explainer> {
        ASSIGN_OR_RETURN(const Model model, openModel(run->head, run->ownModelPath));
        if (model.version != run->modelVersion)
            return failIn(model.path, Tr::tr("it has changed since it staged the night. Stage again"));
        ASSIGN_OR_RETURN(const auto leads, readLeads(model.input, progress));
        return Explainer::of(Stager(nn, model, {.device = run->device}), leads, *run, progress);
    };
}

void Analysis::startStaging(bool replacesProposal) {
    if (!isStageable_)
        return;
    Preferences chosen = preferences_;
    if (!replacesProposal) {
        chosen.head = ownHeadIn(*study_.unhidden().proposal);
        // The lab's own model votes only in a panel.
        const bool wasPanel = !study_.unhidden().proposal->votes.empty();
        chosen.voters =
            wasPanel && chosen.voters != Preferences::ownAlone ? panelName : Preferences::ownAlone;
    }
    panelJob_.cancel();
    using OwnRun = std::pair<Model, Result<Staging>>;
    stagingJob_.startLong(
        Tr::tr("Staging"),
        [stage = stager(), chosen](const Progress& progress) {
            return chosen.openModel().map([&](const Model& model) {
                return OwnRun(model, stage(model, {chosen.device, true}, progress));
            });
        },
        [this, replacesProposal](Result<OwnRun> run) {
            auto [model, own] = run ? std::move(*run) : OwnRun({}, tl::make_unexpected(run.error()));
            model.panel.tables = tables();
            const bool awaitsPanel = run && replacesProposal && !model.panel.isOwnAlone();
            stagingFailure_ = awaitsPanel ? std::nullopt : errorIn(own);
            panelWarnings_.clear();
            if (own)
                staging_ = std::make_shared<const Staging>(*own);
            // Our own stages stand in for the panel's only where there are none yet.
            if (own && replacesProposal &&
                (!awaitsPanel || (model.panel.hasOwn && !study_.unhidden().proposal)))
                study_.propose(staging_);
            if (awaitsPanel)
                startPanel(model, own);
            else
                wantedTables_.reset();
            emit changed();
            if (!own && own.error().kind == Error::Kind::gpuMemory)
                emit gpuRanOutOfMemory(own.error().message);
        });
}

void Analysis::startPanel(Model model, Result<Staging> own) {
    panelJob_.startLong(
        Tr::tr("The panel is voting"),
        [voters = Stager(nn_, std::move(model)), ownRun = std::move(own), readLeads = leadReader(),
         recording = study_.recording()](const Progress& progress) -> Result<Staging> {
            ASSIGN_OR_RETURN(const auto leads, readLeads(EncoderInput::features, {progress.stop}));
            return stageByPanel(voters, ownRun, recording.get(), leads, progress);
        },
        [this](Result<Staging> staging) {
            stagingFailure_ = errorIn(staging);
            wantedTables_.reset();
            if (staging) {
                panelWarnings_ = staging->warnings;
                study_.propose(std::make_shared<const Staging>(std::move(*staging)));
            }
            emit changed();
        });
}

std::vector<Vote> Analysis::tables() const {
    if (wantedTables_)
        return *wantedTables_;
    const auto& proposal = study_.unhidden().proposal;
    std::vector<Vote> votes = proposal ? proposal->votes : std::vector<Vote>();
    std::erase_if(votes, [](const Vote& vote) { return !vote.isTable; });
    return votes;
}

void Analysis::addTable(const QString& path) {
    tableJob_.start(
        [path, known = tables(), length = study_.recording()->span()](const Progress&) {
            std::vector<Vote> all = known;
            return addTableVote(all, path, length).map([&] { return all; });
        },
        [this](Result<std::vector<Vote>> all) {
            if (all)
                stageWith(std::move(*all));
            else
                study_.messages().fail(all.error());
        });
}

void Analysis::stageWith(std::vector<Vote> wanted) {
    if (!study_.checkIsOpen())
        return;
    if (!isStageable_) {
        study_.messages().tell(Tr::tr("No stages are proposed for this scoring."));
        return;
    }
    wantedTables_ = std::move(wanted);
    stage();
}

std::function<Result<Learner>(const Progress&)> Analysis::learnerMaker() const {
    return [readLeads = leadReader(), recording = study_.recording(), run = study_.unhidden().proposal,
            epochs = study_.scoring().labels.size()](const Progress& progress) -> Result<Learner> {
        ASSIGN_OR_RETURN(const auto leads, readLeads(EncoderInput::features, progress.part(0, 0.4)));
        ASSIGN_OR_RETURN(const NightDescription description,
                         describeNight(*recording, leads, progress.part(0.4, 1)));
        if (run && run->stages.size() == epochs)
            return Learner::of(*run, description);
        return Learner::of(undecidedRun(epochs), description);
    };
}

void Analysis::prepareLearner() {
    const bool isWanted = isStageable_ && preferences_.review.learns && !study_.stored().info.isSigned();
    const QByteArray run = isWanted ? study_.unhidden().run : QByteArray();
    if (std::exchange(learnersRun_, run) == run)
        return;
    learnerJob_.cancel();
    if (!run.isEmpty())
        learnerJob_.startLong(Tr::tr("Preparing to learn"), learnerMaker(), [this](Result<Learner> learner) {
            study_.learning().learnWith(std::move(learner));
        });
}

void Analysis::takeSecondLook(const std::function<void(const std::vector<SecondLook>&)>& done) {
    if (study_.veil() != Veil::none) {
        study_.messages().hint(Tr::tr("Leave blind scoring to take a second look."));
        return;
    }
    if (study_.sample() || !study_.type().isStaged() || isGrowing_) {
        study_.messages().hint(Tr::tr("There is no second look at this scoring."));
        return;
    }
    secondLookJob_.startLong(
        Tr::tr("Second look"),
        [makeLearner = learnerMaker(), labels = study_.scoring().labels](const Progress& progress) {
            return makeLearner(progress).map(
                [&](const Learner& learner) { return learner.secondLook(labels); });
        },
        [this, done, labels = study_.scoring().labels](const Result<std::vector<SecondLook>>& suspects) {
            if (!suspects)
                study_.messages().tell(suspects.error().message);
            else if (labels != study_.scoring().labels)
                takeSecondLook(done);
            else
                done(*suspects);
        });
}

void Analysis::saveChoices() {
    store_.keep([key = study_.openCase().key, text = choices_.toText()](const CaseStore& store) {
        return store.isReadOnly() ? Result<>() : store.setAnalysis(key, text);
    });
}

void Analysis::chooseLeads(const QStringList& names) {
    choices_.leads = names;
    choices_.spectrumLead.clear();
    saveChoices();
    startSpectra();
    stage();
}

Result<> Analysis::chooseFit(const QString& lead, const FitSettings& settings) {
    const AnalysisChoices chosen{.leads = choices_.leads, .spectrumLead = lead, .fit = settings};
    ASSIGN_OR_RETURN(const Lead found, chosen.leadOfSpectra(*study_.recording()));
    RETURN_IF_ERROR(settings.check(found.rateHz()));
    choices_ = chosen;
    saveChoices();
    startSpectra();
    return {};
}

} // namespace nightscore
