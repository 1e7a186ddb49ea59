#pragma once

#include "core/base/common/result.h"

#include <optional>

class QSaveFile;

/// What EDFlib, a strict reader, makes of a file. Any thread may ask, but calls take turns, and each reads
/// the whole of an EDF+ file.
namespace nightscore {

struct EdfCounts {
    /// Without the annotation signals of EDF+.
    std::int64_t signalCount = 0;
    std::int64_t records = 0;
    /// Without the time-keeping entries.
    std::int64_t annotations = 0;

    bool operator==(const EdfCounts&) const = default;
};

/// What EDFlib counts, or why it refuses the file, without the file's name. There is no verdict in a build
/// without EDFlib, on a file that is no EDF or BDF or cannot be opened, and on one that is too large for
/// EDFlib.
std::optional<Result<EdfCounts>> strictVerdictOn(const QString& path);

/// The same as one sentence, also where there is no verdict.
QString strictVerdictText(const QString& path);

/// Flushes a file that has not yet taken its name, in any build. Refuses it if EDFlib does, or counts
/// otherwise.
Result<> checkReadsBack(QSaveFile& file, const EdfCounts& written);

} // namespace nightscore
