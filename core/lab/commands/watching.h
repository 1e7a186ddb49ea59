#pragma once

#include "core/base/common/tally.h"
#include "core/lab/commands/preparing.h"
#include "core/lab/commands/scorings.h"
#include "core/night/joining/split_nights.h"

namespace nightscore {

/// Finds the recordings that have come into a folder. The database remembers what was taken, by the
/// recording's identity, so that neither a moved file nor an erased case comes back. One thread at a time may
/// use it.
class FolderWatch {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::seconds usualQuiet{30};
    /// A file that is shorter than its header says, or whose header does not say, must be quiet so many times
    /// longer.
    static constexpr int patience = 30;
    static constexpr std::chrono::minutes pauseAfterFault{10};

    FolderWatch(const QString& folder, const QString& databasePath, std::chrono::seconds quiet = usualQuiet);

    /// Those that have finished copying: whole, and unchanged since a look that is `quiet` ago.
    Result<QStringList> look(Clock::time_point now = Clock::now());
    /// Those that the last look left for later.
    const QStringList& waiting() const { return waiting_; }
    /// Changes whenever the file does. It is that of the last look.
    QString stateOf(const QString& path) const { return sightings_.at(path).state; }
    /// As of the last look. Null for a file that is a night by itself.
    const SplitNight* splitNightOf(const QString& path) const;
    /// A file that can be read and yet not taken is given again after `pauseAfterFault`, or once it changes.
    void putOff(const QString& path, Clock::time_point now = Clock::now());

private:
    struct Sighting {
        QString state;
        Clock::time_point since;
        Clock::time_point notBefore;
    };

    QString folder_;
    QString databasePath_;
    /// What version 0.2 noted in the settings.
    std::set<QString> takenEarlier_;
    std::chrono::seconds quiet_;
    std::map<QString, Sighting> sightings_;
    QStringList waiting_;
    std::vector<SplitNight> splitNights_;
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
