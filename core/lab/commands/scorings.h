#pragma once

#include "core/lab/cases/store.h"
#include "core/night/exchange/document.h"
#include "core/night/scoring/edits.h"
#include "core/staging/stager/staging.h"

#include <variant>

namespace nightscore {

/// Who is working, and the lab's rules that their new scorings start from.
struct Scorer {
    QString name;
    HypopneaRule hypopneaRule = HypopneaRule::threePercentOrArousal;
    RuleLimits limits;

    ScoringContent emptyScoring(StudyType type = usualStudyType) const;
    LogEntry entryFor(const Edit& edit) const { return {name, QDateTime::currentDateTime(), edit}; }
};

struct IssuedReport;

/// A scoring as the store has it, with its model run and its signed report read.
struct StoredScoring : ScoringContent {
    /// Null until a model has staged the night.
    std::shared_ptr<const Staging> proposal;
    /// Null until it is signed.
    std::shared_ptr<const IssuedReport> signedReport;

    /// The run's stages, or what they have learned from the scorer.
    Hypnogram proposedStages() const;
    /// How many stages that no person has looked at came from learning, and differ from the run's.
    std::int64_t followedEpochs() const;
    /// With the proposal standing in for open epochs.
    ScoringDocument document(const Case& owner) const;
};

Result<StoredScoring> loadScoring(const CaseStore& store, const Case& owner, const ScoringInfo& which);
/// Those of the case's scorings that have anything in them.
Result<std::vector<StoredScoring>> scoringsToCompare(const CaseStore& store, const Case& owner);

/// Each of these makes a new current scoring, and leaves the others as they are.
Result<ScoringInfo> startScoring(const CaseStore& store, const CaseKey& owner, const Scorer& scorer);
Result<ScoringInfo> amendScoring(const CaseStore& store, const ScoringInfo& which, const QString& reason,
                                 const Scorer& scorer);
/// With the state and history that the scoring had at `revision`.
Result<ScoringInfo> restoreRevision(const CaseStore& store, const ScoringInfo& which, Revision revision,
                                    const Scorer& scorer);
/// No person has looked at a consensus, so its stages count as unreviewed.
Result<ScoringInfo> keepConsensus(const CaseStore& store, const CaseKey& owner, const Hypnogram& consensus,
                                  const Scorer& scorer);
/// Changes the current scoring's options by a logged edit. Refuses a signed one.
Result<> changeOptions(const CaseStore& store, const Case& owner, const Scorer& scorer,
                       const std::function<void(ScoringOptions&)>& change);

Result<> checkIsReason(const QString& reason);

/// What an import does. Events alone are merged into the current scoring, by an edit that can be undone. A
/// file with stages becomes a scoring of its own.
using ImportPlan = std::variant<Edit, ScoringContent>;
/// `document` is aligned to the night. Refuses to merge into a signed scoring.
Result<ImportPlan> planImport(const ScoringContent& current, const ScoringDocument& document,
                              const QString& fileName, const Scorer& scorer, OwnEvents own);
/// The scored events that the import would take the place of. The user must be told of them.
std::int64_t eventsReplacedBy(const Scoring& current, const ScoringDocument& document);
/// Carries out that plan, and gives the scoring that now holds the import.
Result<ScoringInfo> importIntoCase(const CaseStore& store, const Case& owner, const ScoringDocument& document,
                                   const QString& fileName, const Scorer& scorer, OwnEvents own);

} // namespace nightscore
