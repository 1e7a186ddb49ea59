#include "core/lab/commands/scorings.h"

#include "core/lab/commands/file_report.h"
#include "core/lab/commands/life.h"
#include "core/lab/commands/preparing.h"
#include "core/lab/commands/reports.h"
#include "core/lab/commands/samples.h"
#include "core/night/detection/settings.h"
#include "core/night/exchange/exchange.h"

namespace nightscore {
namespace {

Result<ScoringInfo> branch(const CaseStore& store, const ScoringInfo& which, Revision revision,
                           const QString& reason, const Scorer& scorer) {
    ASSIGN_OR_RETURN(ScoringContent content, store.scorings().load(which));
    RETURN_IF_ERROR(checkIsNoSample(content.info));
    if (revision < 0 || revision > std::ssize(content.log))
        return failIn(store.database().path(),
                      Tr::tr("scoring %1 has no revision %2").arg(which.id).arg(revision));
    const PerEpoch<Label> teachers = content.scoring.labels;
    for (; std::ssize(content.log) > revision; content.log.pop_back())
        content.log.back().edit.reversed(Edit::Step::undone).applyTo(content.scoring);
    if (content.scoring.labels != teachers)
        content.learned.clear();
    const bool wasFinal = !content.info.physician.isEmpty();
    // A review stays one while the physician goes back within it.
    if (content.info.isSigned() || reason != content.info.reason)
        content.info = {.source = content.info.source, .model = content.info.model, .reason = reason};
    content.info.author = authorOfEdits(content.info, scorer.name);
    // It spoke of the figures as they were.
    if (wasFinal)
        content.interpretation.clear();
    return store.scorings().addScoring(which.owner, content);
}

/// The study keeps its type and rules unless the file names its own.
ScoringContent contentOfImport(const ScoringDocument& document, const QString& source, const Scorer& scorer,
                               const ScoringContent& replaced) {
    const ScoringOptions& current = replaced.scoring.options;
    ScoringContent content{.info = {.author = scorer.name, .source = source}, .scoring = scoringOf(document)};
    ScoringOptions& options = content.scoring.options;
    if (options.limits.empty())
        options.limits = scorer.limits;
    options.studyType = studyTypeOf(document, current.studyType);
    if (options.ageRules == AgeRules::byAge)
        options.ageRules = current.ageRules;
    options.testRecordings = current.testRecordings;
    takeThePlaceOf(replaced, content);
    // Without their lights there would be no naps.
    if (infoOf(options.studyType).hasNaps())
        studyMarksEdit(content.scoring, eventsWhere(replaced.scoring.eventsByOnset(),
                                                    [](const Event& mark) {
                                                        return mark.type == EventType::lightsOff ||
                                                               mark.type == EventType::lightsOn;
                                                    }))
            .applyTo(content.scoring);
    return content;
}

Result<ScoringContent> currentScoringOf(const CaseStore& store, const CaseKey& key) {
    ASSIGN_OR_RETURN(const Case owner, store.find(key));
    return store.scorings().load(owner.current);
}

} // namespace

ScoringContent Scorer::emptyScoring(StudyType type) const {
    return {.info = {.author = name},
            .scoring = {.options = {.hypopneaRule = hypopneaRule, .limits = limits, .studyType = type}}};
}

Hypnogram StoredScoring::proposedStages() const {
    if (!proposal || !infoOf(scoring.options.studyType).isStaged())
        return {};
    return learned.size() == proposal->stages.size() ? learned : proposal->stages;
}

std::int64_t StoredScoring::followedEpochs() const {
    const Hypnogram proposed = proposedStages();
    const Hypnogram shown = scoring.hypnogram(proposed);
    return std::ranges::count_if(scoring.unreviewed(proposed), [&](Epoch epoch) {
        return proposed.holds(epoch) && shown[epoch] == proposed[epoch] &&
               proposed[epoch] != proposal->stages[epoch];
    });
}

ScoringDocument StoredScoring::document(const Case& owner) const {
    const Hypnogram proposed = proposedStages();
    return {.stages = scoring.hypnogram(proposed),
            .events = scoring.eventsByOnset(),
            .start = owner.knownStart(),
            .patient = owner.patient,
            .provenance = Provenance::of(scoring, proposed, proposed.empty() ? QString() : info.model),
            .probabilities = proposed.empty() ? PerEpoch<Probabilities>() : proposal->probabilities};
}

Result<StoredScoring> loadScoring(const CaseStore& store, const Case& owner, const ScoringInfo& which) {
    return store.database().readConsistently<StoredScoring>([&]() -> Result<StoredScoring> {
        ASSIGN_OR_RETURN(ScoringContent content, store.scorings().load(which));
        StoredScoring stored{std::move(content)};
        if (!stored.run.isEmpty()) {
            ASSIGN_OR_RETURN(Staging run,
                             Staging::fromBytes(stored.run).map_error(naming(store.database().path())));
            stored.proposal = std::make_shared<const Staging>(std::move(run));
        }
        if (stored.info.isSigned()) {
            ASSIGN_OR_RETURN(IssuedReport report, signedReportOf(store, owner, stored));
            stored.signedReport = std::make_shared<const IssuedReport>(std::move(report));
        }
        return stored;
    });
}

Result<std::vector<StoredScoring>> scoringsToCompare(const CaseStore& store, const Case& owner) {
    ASSIGN_OR_RETURN(const auto scorings, store.scorings().scoringsOf(owner.key));
    std::vector<StoredScoring> loaded;
    for (const ScoringInfo& info : scorings)
        if (info.status() != CaseStatus::fresh && !info.isSample) {
            ASSIGN_OR_RETURN(loaded.emplace_back(), loadScoring(store, owner, info));
        }
    return loaded;
}

Result<ScoringInfo> startScoring(const CaseStore& store, const CaseKey& owner, const Scorer& scorer) {
    ASSIGN_OR_RETURN(const ScoringContent current, currentScoringOf(store, owner));
    ScoringContent content = scorer.emptyScoring(current.scoring.options.studyType);
    content.scoring.options.ageRules = current.scoring.options.ageRules;
    takeThePlaceOf(current, content);
    return store.scorings().addScoring(owner, content);
}

Result<> changeOptions(const CaseStore& store, const Case& owner, const Scorer& scorer,
                       const std::function<void(ScoringOptions&)>& change) {
    ASSIGN_OR_RETURN(const ScoringContent current, store.scorings().load(owner.current));
    ScoringOptions options = current.scoring.options;
    change(options);
    const Edit edit = optionsEdit(current.scoring, options);
    if (edit.isEmpty())
        return {};
    if (current.info.isSigned())
        return fail(Tr::tr("%1 has signed this scoring already. A change needs an amendment.")
                        .arg(current.info.signedBy));
    return store.scorings().commit(
        current.info, {authorOfEdits(current.info, scorer.name), QDateTime::currentDateTime(), edit});
}

Result<> checkIsReason(const QString& reason) {
    if (reason.trimmed().isEmpty())
        return fail(Tr::tr("An amendment needs a reason."), Error::Kind::usage);
    return {};
}

Result<ScoringInfo> amendScoring(const CaseStore& store, const ScoringInfo& which, const QString& reason,
                                 const Scorer& scorer) {
    RETURN_IF_ERROR(checkIsReason(reason));
    return branch(store, which, which.revision, reason.trimmed(), scorer);
}

Result<ScoringInfo> restoreRevision(const CaseStore& store, const ScoringInfo& which, Revision revision,
                                    const Scorer& scorer) {
    const QString reason = which.isSigned()
                               ? Tr::tr("an earlier state of signed scoring #%1 was restored").arg(which.id)
                               : which.reason;
    return branch(store, which, revision, reason, scorer);
}

Result<ScoringInfo> keepConsensus(const CaseStore& store, const CaseKey& owner, const Hypnogram& consensus,
                                  const Scorer& scorer) {
    const ScoringDocument document{
        .stages = consensus,
        .provenance = {.unreviewed = stagedEpochsOf(consensus), .hypopneaRule = scorer.hypopneaRule}};
    ASSIGN_OR_RETURN(const ScoringContent current, currentScoringOf(store, owner));
    return store.scorings().addScoring(owner,
                                       contentOfImport(document, Tr::tr("Consensus"), scorer, current));
}

Result<ImportPlan> planImport(const ScoringContent& current, const ScoringDocument& document,
                              const QString& fileName, const Scorer& scorer, OwnEvents own) {
    // Each is kept with the edit that made it, and read whenever the case is opened.
    constexpr std::size_t mostEvents = 200'000;
    if (current.scoring.events.size() + document.events.size() > mostEvents)
        return failIn(fileName,
                      Tr::tr("with it the scoring would have more than the limit of %1 events for a case")
                          .arg(mostEvents));
    RETURN_IF_ERROR(checkIsNoSample(current.info));
    RETURN_IF_ERROR(DetectionSettings::fromJson(document.provenance.limits).map_error(naming(fileName)));
    if (!stagedEpochsOf(document.stages).empty())
        return contentOfImport(document, fileName, scorer, current);
    if (current.info.isSigned())
        return failIn(fileName, Tr::tr("it holds events alone, and scoring %1 is signed. Amend that first, "
                                       "and then import them into it")
                                    .arg(current.info.id));
    return importEventsEdit(current.scoring, scoringOf(document), own);
}

std::int64_t eventsReplacedBy(const Scoring& current, const ScoringDocument& document) {
    return stagedEpochsOf(document.stages).empty() ? countRivalEvents(current, scoringOf(document)) : 0;
}

Result<ScoringInfo> importIntoCase(const CaseStore& store, const Case& owner, const ScoringDocument& document,
                                   const QString& fileName, const Scorer& scorer, OwnEvents own) {
    return store.database().changeAndGive<ScoringInfo>([&]() -> Result<ScoringInfo> {
        ASSIGN_OR_RETURN(const ScoringContent current, store.scorings().load(owner.current));
        ASSIGN_OR_RETURN(const ImportPlan plan, planImport(current, document, fileName, scorer, own));
        if (const auto* separate = std::get_if<ScoringContent>(&plan))
            return store.scorings().addScoring(owner.key, *separate);
        if (const Edit& merge = std::get<Edit>(plan); !merge.isEmpty())
            RETURN_IF_ERROR(store.scorings().commit(current.info, {authorOfEdits(current.info, scorer.name),
                                                                   QDateTime::currentDateTime(), merge}));
        return current.info;
    });
}

} // namespace nightscore
