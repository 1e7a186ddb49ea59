#pragma once

#include "core/lab/commands/reports.h"

namespace nightscore {

/// A patient's other studies.

/// The recordings of one test of naps, by their clocks, with `owner` among them: those that a person has
/// confirmed for the scoring, and until then those of that day which look like naps.
std::vector<Case> recordingsOfTest(const Case& owner, const ScoringInfo& scoring,
                                   const std::vector<Case>& patientsStudies);

/// Empty unless the type of study has naps.
Result<RelatedStudies> readRelatedStudies(const CaseStore& store, const Case& owner,
                                          const ScoringOptions& options);

/// The result's signed report, or else a draft with all that needs no samples, such as its main index.
Result<Report> outlineReportOf(const CaseStore& store, const Case& owner);

} // namespace nightscore
