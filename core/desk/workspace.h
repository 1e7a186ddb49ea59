#pragma once

#include "core/desk/analysis.h"
#include "core/desk/case_desk.h"
#include "core/desk/event_desk.h"
#include "core/desk/watched_folder.h"
#include "core/lab/commands/watching.h"
#include "core/night/recording/synthetic.h"

#include <list>

namespace nightscore {

class Following;

/// What to open of a recording.
struct Opening {
    /// A recording that cannot be this case's is refused.
    std::optional<CaseKey> expected;
    /// In place of the one that the case opens with.
    std::optional<ScoringInfo> scoring;
    std::function<void(Study&)> then;
    /// It is still being recorded.
    bool isGrowing = false;
};

/// All that one window works on: the store, the preferences, the helper process and the open study.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// An empty path means the default database.
    explicit Workspace(const QString& databasePath,
                       std::chrono::seconds copyingQuiet = FolderWatch::usualQuiet,
                       std::chrono::milliseconds betweenBackupChecks = std::chrono::hours(1));
    ~Workspace() override;

    const QString& databasePath() const { return databasePath_; }
    StoreThread& store() { return store_; }
    Messages& messages() { return messages_; }
    CaseDesk cases() { return CaseDesk(*this); }
    void noteCasesChanged() { emit casesChanged(); }
    /// Has the views hand over what was typed into them, and carries out the keys that wait.
    void takeTyping() { emit typingWanted(); }
    bool isReadOnly() const { return isReadOnly_; }
    /// Connects to the server, with this password unless it is empty.
    void signIn(const QString& password);
    /// Has a server log that something of the open case has left the program.
    void logExport();
    QString newestBackup() const;
    NnProcess& nn() { return nn_; }
    const Preferences& preferences() const { return preferences_; }
    void changePreferences(const std::function<void(Preferences&)>& change);

    /// All three are null while no night is open.
    Study* study() const { return study_.get(); }
    Analysis* analysis() const { return analysis_.get(); }
    EventDesk* events() const { return events_.get(); }
    void open(const QString& path, const Opening& opening = {});
    /// Makes one recording of the pieces of a night, and opens that.
    void openJoined(const QStringList& files, const QString& name);
    /// To the start of the next or the previous nap, which may be in another recording.
    void stepToNap(bool forwards);
    /// Answers the last `asked`.
    void decide(CaseDecision decision);
    void openDemo(SyntheticStudy study = SyntheticStudy::night);
    WatchedFolder& watchedFolder() { return watched_; }
    Following& following() { return *following_; }
    void close();
    void restore(const QString& backupPath);
    /// An idle job for work that outlasts the open night, such as a queue of cases or writing a file.
    Job& backgroundJob();
    std::vector<Job*> jobs();

signals:
    /// The study still exists, so that views can let go of it.
    void closing();
    void opened();
    /// A recording stays unopened until the user decides whose it is.
    void asked(const nightscore::CaseQuestion& question);
    /// Views that wait for a pause in typing must hand over their text now.
    void typingWanted();
    void preferencesChanged();
    void casesChanged();
    void jobsChanged();

private:
    void openWith(const QString& title,
                  std::function<Result<std::shared_ptr<const Recording>>(const Progress&)> read,
                  const Opening& opening = {});
    void openCaseOf(const std::shared_ptr<const Recording>& recording, const Opening& opening,
                    CaseDecision decision);
    std::vector<Job*> jobsOfStudy() const;
    void beginStudy(const std::shared_ptr<const Recording>& recording, Case owner, StoredScoring stored,
                    const CaseAccess& access);
    void backUpIfDue();

    QString databasePath_;
    Preferences preferences_ = Preferences::load();
    bool isReadOnly_ = false;
    std::function<void(CaseDecision)> openAsDecided_;
    std::function<void()> openOnceSignedIn_;
    WindowPresence presence_{databasePath_};
    Messages messages_;
    Mailbox mailbox_;
    StoreThread store_;
    NnProcess nn_;
    std::unique_ptr<Study> study_;
    std::unique_ptr<Analysis> analysis_;
    std::unique_ptr<EventDesk> events_;
    Job opening_;
    Job backup_;
    std::list<Job> backgroundJobs_;
    WatchedFolder watched_;
    std::unique_ptr<Following> following_;
};

} // namespace nightscore
