#pragma once

#include "core/base/common/progress.h"

#include <QStringList>

namespace nightscore {

/// Joins the files into the database's own folder of recordings, where erasing the case removes the result
/// too. The same files give the same recording again, with no work. Warnings come as notes.
Result<QString> joinForCase(const QString& databasePath, const QStringList& files, const QString& name,
                            const Progress& progress = {});

} // namespace nightscore
