#pragma once

#include "core/night/recording/recording.h"

#include <map>

namespace nightscore {

struct AnonymousHeader {
    QByteArray bytes;
    /// Each channel's label in the copy, by its name in the original.
    std::map<QString, QString> labels;
    QStringList warnings;
};

/// `extraSamples` widens the first annotation signal.
Result<AnonymousHeader> anonymousHeaderOf(const Recording& recording, std::int64_t extraSamples);

} // namespace nightscore
