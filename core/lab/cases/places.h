#pragma once

#include <QString>

namespace nightscore {

/// Where a database lies.

/// From an absolute path with forward slashes. A share keeps its two, behind an empty authority, as SQLite
/// wants it.
QByteArray sqliteAddressOf(const QString& absolutePath);

bool isNetworkFileSystem(const QByteArray& type, const QByteArray& device);
bool isOnNetworkDisk(const QString& path);
/// Empty for a local disk.
QString networkDiskWarning(const QString& databasePath);

} // namespace nightscore
