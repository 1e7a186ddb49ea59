#pragma once

#include "core/study/analysis.h"

#include <list>

namespace nightscore {

/// All that one window works on: the store, the preferences, the helper process and the open study.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// An empty path means the default database.
    explicit Workspace(const QString& databasePath);
    ~Workspace() override;

    const QString& databasePath() const { return databasePath_; }
    StoreThread& store() { return store_; }
    NnProcess& nn() { return nn_; }
    const Preferences& preferences() const { return preferences_; }
    void changePreferences(const std::function<void(Preferences&)>& change);

    /// Both are null while no night is open.
    Study* study() const { return study_.get(); }
    Analysis* analysis() const { return analysis_.get(); }
    /// Where `identity` is given, another recording is refused.
    void open(const QString& path, const QString& identity = {});
    void openDemo();
    void close();
    void restore(const QString& backupPath);
    /// An idle job for work that outlasts the open night, such as a queue of cases or writing a file.
    Job& backgroundJob();
    std::vector<Job*> jobs();

signals:
    /// The study still exists, so that views can let go of it.
    void closing();
    void opened();
    void preferencesChanged();
    void casesChanged();
    void jobsChanged();
    void failed(const nightscore::Error& error);
    void notice(const QString& text);
    void hint(const QString& text);

private:
    void openWith(const QString& title,
                  std::function<Result<std::shared_ptr<const Recording>>(const Progress&)> read);
    void openCaseOf(const std::shared_ptr<const Recording>& recording);

    QString databasePath_;
    Preferences preferences_ = Preferences::load();
    Mailbox mailbox_;
    StoreThread store_;
    NnProcess nn_;
    std::unique_ptr<Study> study_;
    std::unique_ptr<Analysis> analysis_;
    Job opening_;
    Job backup_;
    std::list<Job> backgroundJobs_;
};

} // namespace nightscore
