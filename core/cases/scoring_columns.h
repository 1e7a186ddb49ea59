#pragma once

#include "core/cases/case.h"
#include "core/cases/database.h"

namespace nightscore {

/// What `scoringInfoIn` reads, from `scorings s LEFT JOIN runs r`.
inline constexpr const char* scoringColumns =
    "s.id, s.author, s.source, r.model, s.created_at, s.revision, s.signed_by, s.signed_at, s.reason";
inline constexpr int scoringColumnCount = 9;

/// Moments are stored as milliseconds since 1970, and 0 for never.
inline QDateTime momentOf(std::int64_t stored) {
    return stored == 0 ? QDateTime() : QDateTime::fromMSecsSinceEpoch(stored, Qt::UTC);
}

inline std::int64_t storedNow() {
    return QDateTime::currentMSecsSinceEpoch();
}

inline ScoringInfo scoringInfoIn(const SqlRow& row) {
    return {row.integer(0),
            row.text(1),
            row.text(2),
            row.text(3),
            momentOf(row.integer(4)),
            row.integer(5),
            row.text(6),
            momentOf(row.integer(7)),
            row.text(8)};
}

} // namespace nightscore
