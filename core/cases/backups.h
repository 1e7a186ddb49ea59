#pragma once

#include "core/base/result.h"

namespace nightscore {

inline constexpr qsizetype keptBackups = 7;

/// The backups in the folder beside a database, the newest first.
QStringList backupsOf(const QString& databasePath);
QStringList backupsHolding(const QString& databasePath, const QString& identity);

/// Copies a sound database to `target` or, if that is empty, into the rotation. Returns the copy's path.
Result<QString> backUp(const QString& databasePath, const QString& target = {});
/// Does so unless the newest backup is under a day old.
Result<> backUpDaily(const QString& databasePath);

/// Replaces the database by a sound backup. What was there is kept beside the backups; returns its path.
Result<QString> restoreBackup(const QString& databasePath, const QString& backupPath);

} // namespace nightscore
