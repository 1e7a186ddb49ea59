#pragma once

#include "core/base/tally.h"
#include "core/cases/store.h"
#include "core/staging/stager.h"
#include "core/training/sources.h"

namespace nightscore {

/// Work on many cases, for the window and the command line alike. It goes on past a bad file.

/// Each path is a recording, or a folder that is searched.
Result<Tally> addCases(const CaseStore& store, const QStringList& paths, const QString& author,
                       const Progress& progress = {});

/// Gives a proposal to each of the cases that has none and is not signed.
Result<Tally> stageCases(const CaseStore& store, const std::vector<CaseId>& ids, const Stager& stager,
                         const Progress& progress = {});

/// Refuses another recording at the case's path.
Result<std::shared_ptr<const Recording>> recordingOf(const Case& owner);

/// A case's report. If its recording is out of reach, a note says so, and what needs the signals is left out.
Result<ReportInput> reportInputOf(const CaseStore& store, const Case& owner, ScoringId scoring,
                                  const Progress& progress = {});

/// CSV, with a row of parameters for each case.
Result<QByteArray> parameterTable(const CaseStore& store, const std::vector<CaseId>& ids, bool anonymous,
                                  const Progress& progress = {});

/// The epochs that a person has looked at, of each case that has some. A patient's nights are one subject.
Result<std::vector<NightSource>> reviewedNights(const CaseStore& store, const Progress& progress = {});

} // namespace nightscore
