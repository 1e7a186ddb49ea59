#pragma once

#include "core/night/recording/data_file.h"
#include "core/night/recording/layout.h"

namespace nightscore {

/// Reads the header and the markers, and opens the samples as `data`. The paths of the data and the markers
/// are added to `files`.
Result<RecordingLayout> brainVisionLayoutOf(const QString& headerPath, DataFile& data, QStringList& files,
                                            bool mayGrow = false);

} // namespace nightscore
