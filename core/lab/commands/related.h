#pragma once

#include "core/lab/cases/store.h"
#include "core/night/report/report.h"

/// A patient's other studies.
namespace nightscore {

/// The recordings of one test of naps, by their clocks: the patient's studies of that type and day. `owner`
/// is among them, and counts as being of `type`.
std::vector<Case> recordingsOfTest(const Case& owner, StudyType type,
                                   const std::vector<Case>& patientsStudies);

/// Empty unless `type` has naps.
Result<RelatedStudies> readRelatedStudies(const CaseStore& store, const Case& owner, StudyType type);

/// The signed report, or else a draft with all that needs no samples, such as its main index.
Result<Report> outlineReportOf(const CaseStore& store, const Case& owner);

} // namespace nightscore
