#pragma once

#include "core/base/common/result.h"

#include <QString>

namespace nightscore {

bool isServerAddress(const QString& database);
/// A file's absolute path, or the address as it is.
QString fullNameOf(const QString& database);
/// What the names of this computer's own files begin with: a database file's path, or a name in the user's
/// data folder.
QString localStemOf(const QString& database);
/// For recordings that came in packs or were joined. That of a server lies in the lab's folder.
QString recordingsFolderOf(const QString& database);

/// What the user has chosen in place of a database of their own.
struct ServerChoice {
    QString address;
    /// The lab's shared folder, as this computer names it.
    QString labFolder;

    static ServerChoice load();
    /// Refuses an address that cannot be used.
    Result<> save() const;
};

/// A server holds the places of recordings within the lab's shared folder, which each computer names in its
/// own way.
class LabFolder {
public:
    explicit LabFolder(const QString& database);

    const QString& path() const { return path_; }
    QString storedPlaceOf(const QString& path) const;
    /// Where this computer knows no such folder, the place stays as it is stored, and no file has that name.
    QString pathOf(const QString& storedPlace) const;
    static bool holds(const QString& storedPlace);

private:
    QString path_;
};

/// From an absolute path with forward slashes. A share keeps its two, behind an empty authority, as SQLite
/// wants it.
QByteArray sqliteAddressOf(const QString& absolutePath);

bool isNetworkFileSystem(const QByteArray& type, const QByteArray& device);
bool isOnNetworkDisk(const QString& path);
/// Empty for a local disk.
QString networkDiskWarning(const QString& databasePath);

} // namespace nightscore
