#pragma once

#include "core/base/common/tally.h"

namespace nightscore {

/// Copies an EDF or BDF file with the same samples, and with no text but what is known to name nobody. The
/// copy is written whole or not at all, and never over a recording. Returns what was replaced or left out.
Result<QStringList> writeAnonymousCopy(const QString& path, const QString& copyPath,
                                       const Progress& progress = {});

struct AnonymousFolder {
    struct Pair {
        QString original;
        QString copy;
    };

    /// The only record of which copy is whose. It is not written to the folder.
    std::vector<Pair> pairs;
    Tally tally;
};

/// The same for each file in a folder and below it. A file's name may be a patient's, so the copies are
/// numbered, with numbers that are free. Warnings come as notes.
Result<AnonymousFolder> writeAnonymousFolder(const QString& folder, const QString& copyFolder,
                                             const Progress& progress = {});

} // namespace nightscore
