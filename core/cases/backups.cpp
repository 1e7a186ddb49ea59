#include "core/cases/backups.h"

#include "core/base/files.h"
#include "core/base/propagate.h"
#include "core/cases/schema.h"

#include <QDateTime>

namespace nightscore {

namespace {

QString backupFolderOf(const QString& databasePath) {
    return databasePath + ".backups";
}

QString stampedPath(const QString& databasePath, const QString& kind) {
    return backupFolderOf(databasePath) + '/' + kind +
           QDateTime::currentDateTimeUtc().toString("-yyyyMMdd-HHmmss-zzz") + ".db";
}

QStringList copiesOf(const QString& databasePath, const QString& pattern) {
    QStringList paths;
    for (const QFileInfo& file : QDir(backupFolderOf(databasePath))
                                     .entryInfoList({pattern}, QDir::Files, QDir::Name | QDir::Reversed))
        paths += file.filePath();
    return paths;
}

Result<Database> openSound(const QString& path, Database::Access access) {
    ASSIGN_OR_RETURN(Database database, Database::open(path, access));
    ASSIGN_OR_RETURN(const std::int64_t version, schemaVersionOf(database));
    if (version == 0)
        return fail(Tr::tr("%1: it is damaged, or it is no case database").arg(path), Error::Kind::damaged);
    RETURN_IF_ERROR(checkIntegrity(database));
    return database;
}

/// One file with no log beside it, whole or not at all.
Result<> writeCopy(const Database& source, const QString& target) {
    const QString partial =
        QString("%1.%2.part").arg(target, QString::number(QCoreApplication::applicationPid()));
    const auto tidy = qScopeGuard([&] { QFile::remove(partial); });
    {
        ASSIGN_OR_RETURN(const Database copy, Database::open(partial, Database::Access::create));
        RETURN_IF_ERROR(source.copyTo(copy));
        RETURN_IF_ERROR(copy.script("PRAGMA journal_mode = DELETE"));
    }
    std::error_code error;
    std::filesystem::rename(toPath(partial), toPath(target), error);
    if (error)
        return failIn(target, QString::fromStdString(error.message()));
    return {};
}

Result<> moveAside(const QString& databasePath, const QString& target) {
    QDir().mkdir(backupFolderOf(databasePath), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    for (const char* extension : {"", "-wal", "-shm"})
        if (QFile file(databasePath + extension); file.exists() && !file.rename(target + extension))
            return failIn(file.fileName(), file.errorString());
    return {};
}

} // namespace

QStringList backupsOf(const QString& databasePath) {
    return copiesOf(databasePath, "backup-*.db");
}

QStringList backupsHolding(const QString& databasePath, const QString& identity) {
    QStringList paths = copiesOf(databasePath, "*.db");
    paths.removeIf([&](const QString& path) {
        // One that cannot be read may hold it.
        return Database::open(path, Database::Access::read)
                   .and_then([&](const Database& backup) {
                       return backup.number("SELECT 1 FROM recordings WHERE identity = ?", {identity});
                   })
                   .value_or(1) == 0;
    });
    return paths;
}

Result<QString> backUp(const QString& databasePath, const QString& target) {
    if (!target.isEmpty() && QFileInfo::exists(target))
        return failIn(target, Tr::tr("it exists already, and a backup replaces nothing"));
    ASSIGN_OR_RETURN(const Database source, openSound(databasePath, Database::Access::write));
    const QString path = target.isEmpty() ? stampedPath(databasePath, "backup") : target;
    RETURN_IF_ERROR(writeCopy(source, path));
    for (const QString& old : backupsOf(databasePath).mid(keptBackups))
        QFile::remove(old);
    return path;
}

Result<> backUpDaily(const QString& databasePath) {
    const QStringList backups = backupsOf(databasePath);
    if (backups.isEmpty() ||
        QFileInfo(backups.front()).lastModified().addDays(1) < QDateTime::currentDateTime())
        RETURN_IF_ERROR(backUp(databasePath));
    return {};
}

Result<QString> restoreBackup(const QString& databasePath, const QString& backupPath) {
    if (isSameFile(databasePath, backupPath))
        return failIn(backupPath, Tr::tr("it is the database itself, not a backup"));
    ASSIGN_OR_RETURN(const Database backup, openSound(backupPath, Database::Access::read));
    if (!QFileInfo::exists(databasePath))
        return writeCopy(backup, databasePath).map([] { return QString(); });
    const QString kept = stampedPath(databasePath, "replaced");
    const auto present = openSound(databasePath, Database::Access::write);
    if (present) {
        // Through SQLite, so that a program that has it open sees a conflict and no damage.
        RETURN_IF_ERROR(writeCopy(*present, kept));
        RETURN_IF_ERROR(backup.copyTo(*present));
    } else if (present.error().kind == Error::Kind::damaged) {
        RETURN_IF_ERROR(moveAside(databasePath, kept));
        RETURN_IF_ERROR(writeCopy(backup, databasePath));
    } else {
        return tl::make_unexpected(present.error());
    }
    return kept;
}

} // namespace nightscore
