#pragma once

#include "core/base/common/result.h"

#include <QStringList>

namespace nightscore {

/// What lies in a folder and below it, linked folders too. Each list has the same order on every machine.
struct FolderContent {
    struct Unread {
        QString path;
        QString cause;
        /// False for a file that may well be no recording, or a copy of one.
        bool isFailure = false;

        QString message() const { return failIn(path, cause).value().message; }
    };

    /// EDF, BDF, BrainVision and oximeters' tables.
    QStringList recordings;
    /// Sleep-EDF's scorings, which are EDF files too.
    QStringList hypnograms;
    /// CSV.
    QStringList tables;
    /// What is or may hold a recording, and cannot be used.
    std::vector<Unread> unread;
};

/// Hidden files and folders are passed over.
Result<FolderContent> listFolder(const QString& folder);

} // namespace nightscore
