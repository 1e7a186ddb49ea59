#pragma once

#include "core/base/jobs/job.h"
#include "core/desk/study.h"
#include "core/lab/commands/cached.h"
#include "core/staging/inspect/explainer.h"
#include "core/staging/stager/stager.h"

namespace nightscore {

/// What is computed from the open recording, each part as a job of its own.
class Analysis : public QObject {
    Q_OBJECT

public:
    Analysis(Study& study, StoreThread& store, const Preferences& preferences, Cache cache, NnProcess& nn);

    /// The leads that the user chose for staging; empty for the automatic choice.
    const QStringList& chosenLeads() const { return choices_.leads; }
    /// Null until they are computed, like the next three.
    const std::shared_ptr<const NightSpectra>& spectra() const { return spectra_; }
    const std::shared_ptr<const NightTrends>& trends() const { return trends_; }
    /// The run of our own network, with its attention. In a panel it is one vote.
    const std::shared_ptr<const Staging>& staging() const { return staging_; }
    /// The study's proposal or, for a scoring that has none, that run. Null where the user may see neither.
    const Staging* answer() const;
    /// The signed report, or else a draft from what is on screen.
    IssuedReport report() const;
    /// False while a draft still lacks something that is being read from the recording.
    bool hasReportSignals() const;
    /// Those of the whole test, and its recordings by their clocks.
    std::vector<Nap> naps() const { return related_.withOwnNaps(study_.naps(), study_.type().naps); }
    const std::vector<Case>& napRecordings() const { return napRecordings_; }
    /// Reads the patient's other studies again.
    void readRelated();
    /// Why there are no spectra or no stages.
    QStringList problems() const;
    /// Why the proposal deserves doubt.
    QStringList warnings() const;
    std::vector<Job*> jobs() {
        return {&stagingJob_, &panelJob_, &spectraJob_, &trendsJob_, &secondLookJob_};
    }

    /// With the model and device of the preferences. The result becomes the study's proposal.
    void stage() { startStaging(true); }
    void chooseLeads(const QStringList& names);
    /// Other programs' probabilities. They vote each time that this scoring is staged, until they are
    /// dropped.
    std::vector<Vote> tables() const;
    void addTable(const QString& path);
    void dropTables() { stageWith({}); }
    /// An empty lead means the first staging lead. Refuses what cannot be fitted.
    Result<> chooseFit(const QString& lead, const FitSettings& settings);

    /// While the recording is followed, these come from there. The spectra may be null, or of a shorter
    /// night.
    void takeGrown(std::shared_ptr<const NightSpectra> spectra, std::shared_ptr<const NightTrends> trends);
    const AnalysisChoices& choices() const { return choices_; }

    /// Looks for the labels that the night's other labels speak against. It needs no model.
    void takeSecondLook(const std::function<void(const std::vector<SecondLook>&)>& done);

    /// For other threads: stages the night with any model, from the cached features.
    std::function<Result<Staging>(const Model&, const StagingOptions&, const Progress&)> stager() const;
    std::function<Result<std::vector<LeadRows>>(EncoderInput, const Progress&)> leadReader() const;
    /// For other threads too: prepares to explain one of this night's runs.
    std::function<Result<Explainer>(const Progress&)>
    explainerMaker(std::shared_ptr<const Staging> run) const;
    NnProcess& nn() const { return nn_; }

signals:
    void changed();
    void recordingChanged(const QString& message);
    /// Its file is being written to, and is not followed.
    void recordingGrew();
    void gpuRanOutOfMemory(const QString& message);

private:
    void startStaging(bool replacesProposal);
    void startPanel(Model model, Result<Staging> own);
    void stageWith(std::vector<Vote> wanted);
    void startSpectra();
    void startTrends();
    void followGrowth();
    void watchRecording();
    void followStudy();
    void saveChoices();
    void readPrintedPages();
    void prepareLearner();
    std::function<Result<Learner>(const Progress&)> learnerMaker() const;

    Study& study_;
    StoreThread& store_;
    const Preferences& preferences_;
    Cache cache_;
    NnProcess& nn_;
    AnalysisChoices choices_;
    /// What the study was when it was last followed.
    std::optional<StudyType> type_;
    bool isStageable_ = false;
    bool isGrowing_ = false;
    /// Of its files, when they were last looked at.
    std::optional<std::int64_t> bytes_;
    std::optional<std::set<QString>> testRecordings_;
    RelatedStudies related_;
    std::vector<Case> napRecordings_;
    std::set<Epoch> printedEpochs_;
    std::vector<SignalPage> printedPages_;
    std::shared_ptr<const NightSpectra> spectra_;
    std::shared_ptr<const NightTrends> trends_;
    std::shared_ptr<const Staging> staging_;
    /// The stored run that the study's learner is made from. Empty while none is wanted.
    QByteArray learnersRun_;
    /// From when the user changes them until the proposal holds them.
    std::optional<std::vector<Vote>> wantedTables_;
    QStringList panelWarnings_;
    std::optional<Error> spectraFailure_;
    std::optional<Error> stagingFailure_;
    QTimer watchTimer_;
    Job watchingJob_;
    Job spectraJob_;
    Job stagingJob_;
    Job panelJob_;
    Job tableJob_;
    Job trendsJob_;
    Job pagesJob_;
    Job relatedJob_;
    Job learnerJob_;
    Job secondLookJob_;
};

} // namespace nightscore
