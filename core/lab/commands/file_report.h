#pragma once

#include "core/night/report/report.h"

namespace nightscore {

/// The type that a scoring's file names, or else `shown`, the one that its recording or its case has. With
/// stages of sleep it is no home test.
StudyType studyTypeOf(const ScoringDocument& scoring, StudyType shown);

/// The one place where a report of files is put together. The first of `documents` gives the stages and the
/// rules, and the others add events. They are aligned to `recording`, which may be null. Its signals are not
/// read here.
ReportInput reportInputOf(const std::vector<ScoringDocument>& documents, const Recording* recording,
                          std::optional<StudyType> chosen = {});

} // namespace nightscore
