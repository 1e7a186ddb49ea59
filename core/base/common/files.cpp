#include "core/base/common/files.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QStandardPaths>

namespace nightscore {
namespace {

QString userPathIn(QStandardPaths::StandardLocation usual, const QString& name) {
    const QString home = qEnvironmentVariable(homeVariable);
    return QDir(home.isEmpty() ? QStandardPaths::writableLocation(usual) + "/nightscore" : home)
        .absoluteFilePath(name);
}

} // namespace

Result<QByteArray> readTextFile(const QString& path) {
    constexpr qint64 maxBytes = 128 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failIn(path, file.errorString());
    if (file.size() > maxBytes)
        return failIn(path, Tr::tr("it is larger than the limit of 128 MiB for a text file"));
    QByteArray bytes = file.read(file.size() > 0 ? file.size() : maxBytes);
    if (file.error() != QFile::NoError)
        return failIn(path, file.errorString());
    return bytes;
}

Result<> writeAtomically(const QString& path, QByteArrayView bytes) {
    // Qt 6.4 commits although its last flush has failed, so that is checked first.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() ||
        !file.flush() || !file.commit())
        return failIn(path, Tr::tr("it cannot be written: %1").arg(file.errorString()));
    return {};
}

QString withExtension(const QString& path, const QString& extension) {
    const QString suffix = QFileInfo(path).suffix();
    return (suffix.isEmpty() ? path : path.chopped(suffix.size() + 1)) + extension;
}

bool isSameFile(const QString& a, const QString& b) {
    std::error_code absent;
    return std::filesystem::equivalent(toPath(a), toPath(b), absent);
}

QString sharedDataPath(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/nightscore/" + name);
}

std::filesystem::path toPath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

QString userDataPath(const QString& name) {
    return userPathIn(QStandardPaths::GenericDataLocation, name);
}

QString userCachePath(const QString& name) {
    return userPathIn(QStandardPaths::GenericCacheLocation, name);
}

} // namespace nightscore
