#pragma once

#include "core/base/common/progress.h"

#include <QStringList>

namespace nightscore {

/// Writes one EDF+ recording from pieces in time, from a file for each channel, or from one file of another
/// format. Gaps stay gaps, and the samples stay as they are wherever the pieces store them alike. The output
/// replaces no recording. Returns warnings.
Result<QStringList> joinRecordings(const QStringList& paths, const QString& output,
                                   const Progress& progress = {});

} // namespace nightscore
