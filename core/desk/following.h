#pragma once

#include "core/base/jobs/job.h"
#include "core/lab/commands/followed_night.h"
#include "core/night/report/night_watch.h"

#include <QTimer>

namespace nightscore {

class Workspace;

/// Keeps a workspace's open night up with its recording while that grows.
class Following : public QObject {
    Q_OBJECT

public:
    explicit Following(Workspace& workspace);

    /// Opens the recording once it holds an epoch, and follows it.
    void open(const QString& path);
    /// The same for a synthetic split night that is replayed, two epochs a second.
    void openDemo();
    /// Follows the night that is open.
    void start();
    /// The scorer says that the recording is over.
    void end() { finish(false); }

    bool isFollowing() const { return night_ != nullptr; }
    /// Whether the open night's file has grown, and it could be followed.
    bool isOffered() const { return isOffered_; }
    GrowingFile::State state() const { return state_; }
    /// Why the file cannot be read, or else why the stages deserve doubt or are missing.
    QStringList troubles() const;
    const QStringList& flatChannels() const { return flatChannels_; }
    /// From what the scorer may see.
    NightWatch watch() const;
    const SplitNightRule& rule() const { return rule_; }
    void setRule(const SplitNightRule& rule);

signals:
    void changed();

private:
    struct Night;
    struct Step;

    void takeStudy();
    void dropStudy();
    void advance();
    void take(const Step& step);
    void search();
    void takeEvents(const NightSoFar& night);
    void finish(bool resumesByItself);
    void proposeEventsOnceStaged();

    Workspace& workspace_;
    SplitNightRule rule_ = SplitNightRule::stored();
    /// Null unless it follows. Only the job looks inside.
    std::shared_ptr<Night> night_;
    GrowingFile::State state_ = GrowingFile::State::growing;
    QString trouble_;
    QStringList warnings_;
    QStringList flatChannels_;
    /// Whether the study has had the recording and the run since the start, or since the last trouble.
    bool isUpToDate_ = false;
    bool hasRun_ = false;
    bool isOffered_ = false;
    bool resumesByItself_ = false;
    bool awaitsLastSearch_ = false;
    EventIntake intake_;
    bool knowsBreathing_ = false;
    std::int64_t searchedEpochs_ = 0;
    GrowingFile::Clock::time_point nextSearch_;
    QString demoPath_;
    QTimer timer_;
    Job advancing_;
    Job searching_;
    Job replaying_;
};

} // namespace nightscore
