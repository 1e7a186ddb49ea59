#pragma once

#include "core/staging/library/published_models.h"

namespace nightscore {

/// The bytes of a published file, which have its SHA-256.
struct MakersFile {
    const PublishedModel* model;
    const PublishedFile* file;
    QByteArray bytes;
};

/// The file at `path`, whatever it is called, or all that the folder and those within it hold. Refuses any
/// other file, a folder with none, and one whose only file of a published name has other bytes.
Result<std::vector<MakersFile>> makersFilesAt(const QString& path, const Progress& progress);

/// From the makers, unless there is a `mirror`.
Result<std::vector<MakersFile>> downloadMakersFiles(std::span<const PublishedModel* const> models,
                                                    const QString& mirror, const Progress& progress);

/// The address that the user has set in place of the makers'. Empty for none.
QString savedMirror();
void saveMirror(const QString& address);

} // namespace nightscore
