#pragma once

#include "core/base/common/progress.h"
#include "core/staging/stager/r_advice.h"

namespace nightscore {

/// Fits the advice on recordings with chin and EOG, each of one subject. Beside each lies `NAME.states`, with
/// W, NREM or R for each epoch. The result is the advice, and how it did on subjects that were held out.
Result<Json> fitRAdvice(const QStringList& recordings, const Progress& progress = {});

} // namespace nightscore
