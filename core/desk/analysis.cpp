#include "core/desk/analysis.h"

#include "core/base/common/propagate.h"
#include "core/lab/commands/related.h"
#include "core/night/scoring/proposal_limits.h"
#include "core/staging/inspect/traces.h"

namespace nightscore {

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
    trendsJob_.startLong(
        Tr::tr("Oxygen and heart rate"),
        [recording = study.recording()](const Progress& progress) {
            return NightTrends::readWithHeartRate(*recording, progress);
        },
        [this](Result<NightTrends> trends) {
            trends_ = std::make_shared<const NightTrends>(std::move(trends).value_or(NightTrends()));
            emit changed();
        });
}

void Analysis::watchRecording() {
    if (watchingJob_.isRunning())
        return;
    watchingJob_.start(
        [recording = study_.recording()](const Progress&) { return recording->checkIsUnchanged(); },
        [this](const Result<>& unchanged) {
            if (unchanged)
                return;
            watchTimer_.stop();
            emit recordingChanged(unchanged.error().message);
        });
}

void Analysis::followStudy() {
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
    const bool isStageable = type.isStaged() && !study_.sample() && checkAgeIsStaged(study_.age());
    if (std::exchange(isStageable_, isStageable) == isStageable)
        return;
    stagingFailure_.reset();
    // A scoring that has a proposal keeps it until the user stages again.
    if (isStageable)
        startStaging(!study_.unhidden().proposal);
    else
        stagingJob_.cancel();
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
    if (!staging_ || !isStageable_)
        return {};
    return ageWarnings(study_.age()) + (study_.type().hasNaps() ? QStringList{napWarning()} : QStringList()) +
           staging_->warnings;
}

void Analysis::startSpectra() {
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
    if (!replacesProposal)
        chosen.head = study_.unhidden().proposal->head;
    stagingJob_.startLong(
        Tr::tr("Staging"),
        [stage = stager(), chosen](const Progress& progress) {
            return chosen.openModel().and_then(
                [&](const Model& model) { return stage(model, {chosen.device, true}, progress); });
        },
        [this, replacesProposal](Result<Staging> staging) {
            stagingFailure_ = errorIn(staging);
            if (staging)
                staging_ = std::make_shared<const Staging>(std::move(*staging));
            if (staging && replacesProposal)
                study_.propose(staging_);
            emit changed();
            if (!staging && staging.error().kind == Error::Kind::gpuMemory)
                emit gpuRanOutOfMemory(staging.error().message);
        });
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
    if (study_.sample() || !study_.type().isStaged()) {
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
