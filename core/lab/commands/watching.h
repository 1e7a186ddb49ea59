#pragma once

#include "core/base/common/tally.h"
#include "core/lab/commands/preparing.h"
#include "core/lab/commands/scorings.h"

namespace nightscore {

/// Finds the recordings that have come into a folder. What it has taken is noted in the settings, so that an
/// erased case does not come back. One thread at a time may use it.
class FolderWatch {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::seconds usualQuiet{30};
    /// A file that is shorter than its header says, or whose header does not say, must be quiet so many times
    /// longer.
    static constexpr int patience = 30;

    FolderWatch(const QString& folder, const QString& databasePath, std::chrono::seconds quiet = usualQuiet);

    /// Those that have finished copying: whole, and unchanged since a look that is `quiet` ago.
    Result<QStringList> look(Clock::time_point now = Clock::now());
    /// Those that the last look left for later.
    const QStringList& waiting() const { return waiting_; }
    /// It is not given again, unless it changes.
    void noteAsTaken(const QString& path);

private:
    struct Sighting {
        QString state;
        Clock::time_point since;
    };

    QString folder_;
    QString settingsKey_;
    std::chrono::seconds quiet_;
    std::map<QString, Sighting> sightings_;
    QStringList waiting_;
};

struct Intake {
    Scorer scorer;
    /// A new case is due so many days on. 0 for no date.
    int dueInDays = 0;
};

/// Adds each of the files that `watch` gave as a case, and prepares its proposals.
Result<Tally> takeIn(const CaseStore& store, FolderWatch& watch, const QStringList& files,
                     const Intake& intake, const Result<Stager>& stager, const Progress& progress = {});

} // namespace nightscore
