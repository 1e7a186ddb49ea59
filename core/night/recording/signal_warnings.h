#pragma once

#include "core/night/recording/lead.h"

namespace nightscore {

struct FrequencyRange {
    double lowHz = 0;
    double highHz = 0;
};

/// What an EEG lead's samples say against its header: a filter within the range that is `analysed`, or a size
/// that no EEG has in its unit. It reads a few dozen epochs from all over the night.
Result<QStringList> signalWarnings(const Recording& recording, const Lead& lead, FrequencyRange analysed);

} // namespace nightscore
