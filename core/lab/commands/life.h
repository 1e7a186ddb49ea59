#pragma once

#include "core/lab/commands/scorings.h"
#include "core/night/report/report.h"

namespace nightscore {

/// The life of a study:
///
///     to score → scoring → preliminary → final → (amending → preliminary → final)
///                   ↑___________│ returned
///
/// Every step that changes a case's result, or the scoring that is worked on, is checked here.

/// Refuses unless the scorer may sign that scoring now. `needsReason` says whether they must give one.
Result<> checkAwaitsScorer(const Case& owner, const ScoringInfo& scoring);
bool needsReason(const Case& owner, const ScoringInfo& scoring);
/// Refuses unless it is the preliminary report's scoring or the physician's review of it, and the report is
/// still true.
Result<> checkAwaitsPhysician(const Case& owner, const ScoringInfo& scoring);
/// The one that a physician's signature would go on.
const ScoringInfo& scoringForPhysician(const Case& owner);

/// The links that a scoring's signatures would add to the chain. Refuses where they cover another record than
/// the case's, or do not name the final report that they would replace. `id` is the scoring's number here.
Result<std::vector<ReportLink>> linksFor(const Case& owner, const ScoringCopy& copy, ScoringId id);
/// Adds those links, and makes the scoring the current one. Within a transaction.
Result<> issue(const CaseStore& store, const ScoringInfo& signedScoring);

/// Makes a draft or a second opinion the scoring that is worked on. A signed one becomes the result. Adopting
/// the result itself sets an amendment, a review or a return aside.
Result<ScoringInfo> adoptScoring(const CaseStore& store, const ScoringInfo& which);
/// Both go on from the preliminary report in a new current scoring. What is changed in a review is logged as
/// the physician's.
Result<ScoringInfo> beginReview(const CaseStore& store, const CaseKey& key, const QString& physician);
Result<ScoringInfo> returnToScorer(const CaseStore& store, const CaseKey& key, const QString& physician,
                                   const QString& note);
Result<> checkIsReturnNote(const QString& note);

/// A scoring that is begun or imported during a review, a return or an amendment goes on with it.
void takeThePlaceOf(const ScoringContent& current, ScoringContent& next);

/// Whose an edit of that scoring is, where `user` makes it.
QString authorOfEdits(const ScoringInfo& scoring, const QString& user);
/// As tables give it: the report's standing, unless the case needs amending.
QString standingKeyOf(const Case& owner, const Report& result);
/// Why that scoring's report is not the last word on the case. Empty where it is.
QString caveatOn(const Case& owner, const ScoringInfo& scoring);

} // namespace nightscore
