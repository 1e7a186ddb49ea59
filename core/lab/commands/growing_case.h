#pragma once

#include "core/lab/commands/saving.h"
#include "core/night/recording/recording.h"

namespace nightscore {

/// Whether the file is the case's own recording, which has only grown since. Nobody need be asked then.
bool continuesCase(const Case& theCase, const Recording& recording);

/// Gives the case, and the scoring that is being saved, the length of its recording as that is now. Runs over
/// the shorter night are dropped.
Result<> growCase(const CaseStore& store, SavePoint& point, const Recording& recording);

/// A recorder that fails leaves a header that counts too few records. This gives the recording with all of
/// them where `isKnown` says that a case was followed so far, and else as it was opened.
std::shared_ptr<const Recording> asFollowed(std::shared_ptr<const Recording> opened,
                                            const std::function<bool(const QString& identity)>& isKnown);
/// The same for the cases of a database.
std::shared_ptr<const Recording> asFollowedIn(const QString& databasePath,
                                              std::shared_ptr<const Recording> opened);

} // namespace nightscore
