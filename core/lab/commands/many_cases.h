#pragma once

#include "core/base/common/tally.h"
#include "core/lab/commands/admission.h"
#include "core/staging/stager/stager.h"
#include "core/staging/training/sources.h"

namespace nightscore {

/// Work on many cases. It goes on past a bad file.

/// Each path is a recording, or a folder that is searched. A question that `request` does not decide is a
/// failure, with `howToDecide` after it.
Result<Tally> addCases(const CaseStore& store, const QStringList& paths, const AdmissionRequest& request,
                       const QString& howToDecide, const Progress& progress = {});

/// Gives a proposal, from its own leads, to each of the cases that has none and is not signed.
Result<Tally> stageCases(const CaseStore& store, const std::vector<Case>& cases, const Stager& stager,
                         const Progress& progress = {});

/// The epochs that a person has looked at, of each case that has some. A patient's nights are one subject.
Result<std::vector<NightSource>> reviewedNights(const CaseStore& store, const Progress& progress = {});

} // namespace nightscore
