#include "core/lab/cases/backups.h"

#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/lab/cases/places.h"
#include "core/lab/cases/schema.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryFile>

#include <map>

namespace nightscore {

namespace {

QString backupFolderOf(const QString& databasePath) {
    return localStemOf(databasePath) + ".backups";
}

QString stampedPath(const QString& databasePath, const QString& kind) {
    return backupFolderOf(databasePath) + '/' + kind +
           QDateTime::currentDateTimeUtc().toString("-yyyyMMdd-HHmmss-zzz") + ".db";
}

QString nameOf(BackupKind kind) {
    switch (kind) {
    case BackupKind::daily: return "backup";
    case BackupKind::manual: return "manual";
    default: return "before-upgrade";
    }
}

/// The newest first.
QStringList copiesOf(const QString& databasePath, const QStringList& patterns) {
    static const QRegularExpression stamp(R"(\d{8}-\d{6}-\d{3}(?=[^/]*$))");
    QStringList paths;
    for (const QFileInfo& file : QDir(backupFolderOf(databasePath)).entryInfoList(patterns, QDir::Files))
        paths += file.filePath();
    std::ranges::sort(paths, std::greater(),
                      [](const QString& path) { return stamp.match(path).captured(); });
    return paths;
}

QStringList copiesOf(const QString& databasePath, BackupKind kind) {
    return copiesOf(databasePath, {nameOf(kind) + "-*.db"});
}

/// What version 0.1 left when it was killed during a backup, and what Windows leaves, where an open file
/// keeps its name. A copy that has changed within `busy` may still be in the making.
void removeUnfinishedCopies(const QString& databasePath, std::chrono::seconds busy) {
    for (const QString& path : copiesOf(databasePath, {"*.db.*.part", "*.db.*.part-*"}))
        QFile::remove(path);
    for (const QString& path : copiesOf(databasePath, {"*.db.??????"}))
        if (QFileInfo(path).lastModified().secsTo(QDateTime::currentDateTime()) >= busy.count())
            QFile::remove(path);
}

constexpr std::chrono::minutes longestPause{5};

Result<> checkIsFile(const QString& database) {
    if (isServerAddress(database))
        return failIn(
            database,
            Tr::tr("a server is backed up and restored by its administrator, with pg_dump and pg_restore"));
    return {};
}

Result<Database> openSound(const QString& path, Database::Access access) {
    RETURN_IF_ERROR(checkIsFile(path));
    ASSIGN_OR_RETURN(Database database, Database::open(path, access));
    ASSIGN_OR_RETURN(const std::int64_t version, schemaVersionOf(database));
    if (version == 0)
        return failIn(path, Tr::tr("it is damaged, or it is no case database"), Error::Kind::damaged);
    RETURN_IF_ERROR(checkIntegrity(database));
    return database;
}

/// One file with no log beside it, whole or not at all. No file that holds patients has a name until it is
/// complete, so a program that is killed meanwhile leaves nothing behind.
Result<> writeCopy(const Database& source, const QString& target) {
    RETURN_IF_ERROR(makePrivateFolderFor(target));
    QTemporaryFile pages(target + ".XXXXXX");
    if (!pages.open())
        return failIn(target, Tr::tr("it cannot be written: %1").arg(pages.errorString()));
    {
        ASSIGN_OR_RETURN(const Database copy, Database::open(pages.fileName(), Database::Access::write));
        RETURN_IF_ERROR(copy.script("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"));
        QFile::remove(pages.fileName());
        RETURN_IF_ERROR(source.copyTo(copy));
    }
    QSaveFile file(target);
    bool written =
        file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    constexpr qint64 blockBytes = 1 << 20;
    while (written && !pages.atEnd()) {
        const QByteArray block = pages.read(blockBytes);
        written = !block.isEmpty() && file.write(block) == block.size();
    }
    // In SQLite's file format these two bytes say 2 where a write-ahead log goes with the file, else 1.
    constexpr qint64 logModeOffset = 18;
    if (!written || !file.seek(logModeOffset) || file.write("\1\1") != 2 || !file.flush() || !file.commit())
        return failIn(target, Tr::tr("it cannot be written: %1").arg(file.errorString()));
    return {};
}

Result<> moveAside(const QString& databasePath, const QString& target) {
    RETURN_IF_ERROR(makePrivateFolderFor(target));
    for (const char* extension : {"", "-wal", "-shm"})
        if (QFile file(databasePath + extension); file.exists() && !file.rename(target + extension))
            return failIn(file.fileName(), file.errorString());
    return {};
}

} // namespace

QStringList backupsOf(const QString& databasePath) {
    return copiesOf(databasePath,
                    {nameOf(BackupKind::daily) + "-*.db", nameOf(BackupKind::manual) + "-*.db"});
}

QStringList backupsHolding(const QString& databasePath, const QString& uid, const QString& identity) {
    removeUnfinishedCopies(databasePath, {});
    QStringList paths = copiesOf(databasePath, {"*.db"});
    paths.removeIf([&](const QString& path) {
        // One that cannot be read may hold it.
        return Database::open(path, Database::Access::read)
                   .and_then([&](const Database& backup) {
                       // In the first schema, the identity was the case's key.
                       return backup.number(schemaVersionOf(backup) == 1
                                                ? "SELECT 1 FROM recordings WHERE identity IN (?, ?)"
                                                : "SELECT 1 FROM recordings WHERE uid = ? OR identity = ?",
                                            {uid, identity});
                   })
                   .value_or(1) == 0;
    });
    return paths;
}

Result<QString> backUpTo(const QString& databasePath, const QString& target) {
    if (QFileInfo::exists(target))
        return failIn(target, Tr::tr("it exists already, and a backup replaces nothing"));
    ASSIGN_OR_RETURN(const Database source, openSound(databasePath, Database::accessFor(databasePath)));
    RETURN_IF_ERROR(writeCopy(source, target));
    return target;
}

Result<QString> backUp(const QString& databasePath, BackupKind kind) {
    ASSIGN_OR_RETURN(QString path, backUpTo(databasePath, stampedPath(databasePath, nameOf(kind))));
    for (const QString& old : copiesOf(databasePath, kind).mid(keptBackups))
        QFile::remove(old);
    removeUnfinishedCopies(databasePath, longestPause);
    return path;
}

Result<> backUpDaily(const QString& databasePath) {
    if (isServerAddress(databasePath))
        return {};
    removeUnfinishedCopies(databasePath, longestPause);
    const QStringList backups = copiesOf(databasePath, BackupKind::daily);
    if (backups.isEmpty() ||
        QFileInfo(backups.front()).lastModified().addDays(1) < QDateTime::currentDateTime())
        RETURN_IF_ERROR(backUp(databasePath, BackupKind::daily));
    return {};
}

Result<QString> restoreBackup(const QString& databasePath, const QString& backupPath) {
    RETURN_IF_ERROR(checkIsFile(databasePath));
    if (isSameFile(databasePath, backupPath))
        return failIn(backupPath, Tr::tr("it is the database itself, not a backup"));
    // Brought up to date first, since a program that has the database open expects today's tables.
    ASSIGN_OR_RETURN(const Database backup,
                     openSound(backupPath, Database::Access::read).and_then(&Database::temporaryCopy));
    RETURN_IF_ERROR(migrate(backup));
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

QString warningOfRestore(const QString& databasePath, const QString& keptPath) {
    const auto reportsIn = [](const QString& path) {
        std::map<QString, QString> caseOfReport;
        const Result<> read =
            Database::open(path, Database::Access::read).and_then([&](const Database& database) {
                return database.run("SELECT uid || signed_at || is_final, c.id FROM reports JOIN recordings "
                                    "c ON c.id = recording",
                                    {}, [&](SqlRow& row) {
                                        const QString report = row.text();
                                        caseOfReport[report] = row.text();
                                    });
            });
        return read ? caseOfReport : std::map<QString, QString>();
    };
    const auto restored = reportsIn(databasePath);
    QStringList cases;
    for (const auto& [report, number] : reportsIn(keptPath))
        if (!restored.contains(report) && !cases.contains(number))
            cases += number;
    if (cases.isEmpty())
        return {};
    return Tr::
        tr("Reports that were signed after the backup are now only in the kept file. Their cases there: %1.")
            .arg(cases.join(", "));
}

} // namespace nightscore
