#include "core/lab/cases/places.h"

#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/base/common/result.h"
#include "core/base/common/settings_file.h"
#include "core/lab/cases/server_connection.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QStorageInfo>
#include <QUrl>

namespace nightscore {
namespace {

constexpr QLatin1String labPrefix("lab:/");

} // namespace

bool isServerAddress(const QString& database) {
    return database.startsWith("postgresql://") || database.startsWith("postgres://");
}

QString fullNameOf(const QString& database) {
    return isServerAddress(database) ? database : QFileInfo(database).absoluteFilePath();
}

QString localStemOf(const QString& database) {
    if (!isServerAddress(database))
        return database;
    return userDataPath(
        "server-" + QCryptographicHash::hash(database.toUtf8(), QCryptographicHash::Sha256).toHex().left(12));
}

QString recordingsFolderOf(const QString& database) {
    const QString shared = LabFolder(database).path();
    return shared.isEmpty() ? localStemOf(database) + ".recordings" : shared + ".nightscore-recordings";
}

ServerChoice ServerChoice::load() {
    const SettingsFile file;
    return {.address = file.value("server/address").toString(),
            .labFolder =
                qEnvironmentVariable("NIGHTSCORE_LAB_FOLDER", file.value("server/lab_folder").toString())};
}

Result<> ServerChoice::save() const {
    if (!address.isEmpty())
        RETURN_IF_ERROR(checkServerAddress(address));
    SettingsFile file;
    file.setValue("server/address", address);
    file.setValue("server/lab_folder", labFolder);
    return {};
}

LabFolder::LabFolder(const QString& database) {
    const QString chosen = isServerAddress(database) ? ServerChoice::load().labFolder : QString();
    if (!chosen.isEmpty())
        path_ = QDir::cleanPath(QFileInfo(chosen).absoluteFilePath());
    if (!path_.isEmpty() && !path_.endsWith('/'))
        path_ += '/';
}

QString LabFolder::storedPlaceOf(const QString& path) const {
    return !path_.isEmpty() && path.startsWith(path_) ? labPrefix + path.sliced(path_.size()) : path;
}

QString LabFolder::pathOf(const QString& storedPlace) const {
    return !path_.isEmpty() && holds(storedPlace) ? path_ + storedPlace.sliced(labPrefix.size())
                                                  : storedPlace;
}

bool LabFolder::holds(const QString& storedPlace) {
    return storedPlace.startsWith(labPrefix);
}

QByteArray sqliteAddressOf(const QString& absolutePath) {
    return (absolutePath.startsWith('/') ? "file://" : "file:///") +
           QUrl::toPercentEncoding(absolutePath, "/:");
}

bool isNetworkFileSystem(const QByteArray& type, const QByteArray& device) {
    const QByteArrayList remote{"nfs",   "nfs4",       "cifs",           "smb3",           "smbfs",
                                "afs",   "ceph",       "lustre",         "gpfs",           "beegfs",
                                "davfs", "fuse.sshfs", "fuse.glusterfs", "fuse.gvfsd-fuse"};
    // Windows names a mapped drive by its share, and a local one as a volume.
    const bool isShare = device.startsWith(R"(\\)") && !device.startsWith(R"(\\?\Volume)");
    return isShare || remote.contains(type);
}

bool isOnNetworkDisk(const QString& path) {
    const QString folder = QFileInfo(path).absolutePath();
    const QStorageInfo disk(folder);
    return folder.startsWith("//") || isNetworkFileSystem(disk.fileSystemType(), disk.device());
}

QString networkDiskWarning(const QString& databasePath) {
    if (isServerAddress(databasePath) || !isOnNetworkDisk(databasePath))
        return {};
    return Tr::tr("%1 lies on a network disk, where saving is slower and a lost connection can damage it. "
                  "Keep it on a local disk.")
        .arg(databasePath);
}

} // namespace nightscore
