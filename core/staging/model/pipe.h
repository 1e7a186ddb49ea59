#pragma once

#include "core/staging/model/bundle.h"

namespace nightscore::model {

/// Raise it whenever a request or an answer changes its meaning: a helper may come from another release.
inline constexpr int pipeVersion = 1;
/// The field of every message that holds it.
inline constexpr const char* pipeVersionField = "pipe_version";

/// As its sender wrote it, which need not be a number. Null where it wrote none.
inline Json pipeVersionOf(const Bundle& message) {
    return message.fields.value(pipeVersionField, Json());
}

} // namespace nightscore::model
