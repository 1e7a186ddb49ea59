#pragma once

#include "core/base/common/result.h"

#include <QStringList>

namespace nightscore {

/// Each kind rotates by itself, so that one cannot push out another.
enum class BackupKind : std::uint8_t { daily, manual, beforeUpgrade };
/// Of each kind.
inline constexpr qsizetype keptBackups = 7;

/// The daily and manual backups in the folder beside a database, the newest first.
QStringList backupsOf(const QString& databasePath);
/// Any copy in that folder that holds the case, or its recording. It also removes copies that were never
/// finished.
QStringList backupsHolding(const QString& databasePath, const QString& uid, const QString& identity);

/// Copies a sound database into the rotation. Returns the copy's path.
Result<QString> backUp(const QString& databasePath, BackupKind kind = BackupKind::manual);
Result<QString> backUpTo(const QString& databasePath, const QString& target);
/// Makes a daily backup unless the last is under a day old.
Result<> backUpDaily(const QString& databasePath);

/// Replaces the database by a sound backup. What was there is kept beside the backups; returns its path.
Result<QString> restoreBackup(const QString& databasePath, const QString& backupPath);
/// After that: names the cases whose signed reports only the kept file has. Empty for none, or if it is
/// damaged.
QString warningOfRestore(const QString& databasePath, const QString& keptPath);

} // namespace nightscore
