#pragma once

#include "core/base/common/progress.h"
#include "core/night/recording/data_file.h"
#include "core/night/recording/layout.h"

namespace nightscore {

/// Counts the records of an EDF or BDF file that begins with `start`, and places them by their annotations.
/// `soFar` is null unless the file may be growing, and then has what an earlier look found.
Result<RecordingLayout> edfLayoutOf(const DataFile& file, const QByteArray& start, const Progress& progress,
                                    const RecordingLayout* soFar = nullptr);

} // namespace nightscore
