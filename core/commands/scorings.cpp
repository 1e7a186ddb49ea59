#include "core/commands/scorings.h"

#include "core/commands/reports.h"
#include "core/detection/settings.h"
#include "core/exchange/exchange.h"

namespace nightscore {
namespace {

Result<ScoringInfo> branch(const CaseStore& store, const ScoringInfo& which, Revision revision,
                           const QString& reason, const Scorer& scorer) {
    ASSIGN_OR_RETURN(ScoringContent content, store.load(which));
    if (revision < 0 || revision > std::ssize(content.log))
        return failIn(store.database().path(),
                      Tr::tr("scoring %1 has no revision %2").arg(which.id).arg(revision));
    const PerEpoch<Label> teachers = content.scoring.labels;
    for (; std::ssize(content.log) > revision; content.log.pop_back())
        content.log.back().edit.reversed(Edit::Step::undone).applyTo(content.scoring);
    if (content.scoring.labels != teachers)
        content.learned.clear();
    content.info.author = scorer.name;
    content.info.reason = reason;
    // It spoke of the figures as they were.
    content.interpretation.clear();
    return store.addScoring(which.owner, content);
}

ScoringContent contentOfImport(const ScoringDocument& document, const QString& source, const Scorer& scorer) {
    ScoringContent content{.info = {.author = scorer.name, .source = source}, .scoring = scoringOf(document)};
    if (content.scoring.options.limits.empty())
        content.scoring.options.limits = scorer.limits;
    return content;
}

} // namespace

ScoringContent Scorer::emptyScoring() const {
    return {.info = {.author = name},
            .scoring = {.options = {.hypopneaRule = hypopneaRule, .limits = limits}}};
}

Hypnogram StoredScoring::proposedStages() const {
    if (!proposal)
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
            .start = owner.start,
            .patient = owner.patient,
            .provenance = Provenance::of(scoring, proposed, proposal ? info.model : QString())};
}

Result<StoredScoring> loadScoring(const CaseStore& store, const Case& owner, const ScoringInfo& which) {
    return store.database().readConsistently<StoredScoring>([&]() -> Result<StoredScoring> {
        ASSIGN_OR_RETURN(ScoringContent content, store.load(which));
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
    ASSIGN_OR_RETURN(const auto scorings, store.scoringsOf(owner.key));
    std::vector<StoredScoring> loaded;
    for (const ScoringInfo& info : scorings)
        if (info.status() != CaseStatus::fresh) {
            ASSIGN_OR_RETURN(loaded.emplace_back(), loadScoring(store, owner, info));
        }
    return loaded;
}

Result<ScoringInfo> startScoring(const CaseStore& store, const CaseKey& owner, const Scorer& scorer) {
    return store.addScoring(owner, scorer.emptyScoring());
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
    return store.addScoring(owner, contentOfImport(document, Tr::tr("Consensus"), scorer));
}

Result<ImportPlan> planImport(const ScoringContent& current, const ScoringDocument& document,
                              const QString& fileName, const Scorer& scorer, OwnEvents own) {
    RETURN_IF_ERROR(DetectionSettings::fromJson(document.provenance.limits).map_error(naming(fileName)));
    if (!stagedEpochsOf(document.stages).empty())
        return contentOfImport(document, fileName, scorer);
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
        ASSIGN_OR_RETURN(const ScoringContent current, store.load(owner.current));
        ASSIGN_OR_RETURN(const ImportPlan plan, planImport(current, document, fileName, scorer, own));
        if (const auto* separate = std::get_if<ScoringContent>(&plan))
            return store.addScoring(owner.key, *separate);
        if (const Edit& merge = std::get<Edit>(plan); !merge.isEmpty())
            RETURN_IF_ERROR(store.commit(current.info, scorer.entryFor(merge)));
        return current.info;
    });
}

} // namespace nightscore
