#include "core/lab/cases/places.h"

#include "core/base/common/result.h"

#include <QFileInfo>
#include <QStorageInfo>
#include <QUrl>

namespace nightscore {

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
    if (!isOnNetworkDisk(databasePath))
        return {};
    return Tr::tr("%1 lies on a network disk, where saving is slower and a lost connection can damage it. "
                  "Keep it on a local disk.")
        .arg(databasePath);
}

} // namespace nightscore
