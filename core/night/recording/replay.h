#pragma once

#include "core/night/recording/recording.h"

namespace nightscore {

struct ReplayPace {
    /// How many seconds of the recording are written in one.
    double speed = 1;
    /// So much of it is there from the start.
    Time atOnce{};
};

/// Writes a new file as its recorder did: record by record, under a header that counts them only at the end,
/// or when it is cancelled. It replaces no file.
Result<> replayRecording(const Recording& source, const QString& target, const ReplayPace& pace,
                         const Progress& progress = {});

} // namespace nightscore
