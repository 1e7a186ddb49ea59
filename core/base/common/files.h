#pragma once

#include "core/base/common/result.h"

#include <QByteArray>
#include <QDir>
#include <QFileInfo>

#include <filesystem>

namespace nightscore {

/// Reads a text file, or refuses one over the limit of 128 MiB.
Result<QByteArray> readTextFile(const QString& path);

/// Writes the file whole or not at all.
Result<> writeAtomically(const QString& path, QByteArrayView bytes);

/// The path with another extension in place of its last.
QString withExtension(const QString& path, const QString& extension);

bool isSameFile(const QString& a, const QString& b);

/// A file or folder that ships with the programs, found relative to the running one.
QString sharedDataPath(const QString& name);

/// Where it is set, the settings and all of the user's data are in this folder, on any system.
inline constexpr const char* homeVariable = "NIGHTSCORE_HOME";
QString userDataPath(const QString& name);
QString userCachePath(const QString& name);

std::filesystem::path toPath(const QString& path);

} // namespace nightscore
