#pragma once

#include "core/base/jobs/job.h"

#include <QTimer>

namespace nightscore {

class Workspace;

/// Looks into the folder of the preferences while a window is open, and takes in what has finished copying.
class WatchedFolder : public QObject {
public:
    explicit WatchedFolder(Workspace& workspace, std::chrono::seconds quiet);

    Job& job() { return taking_; }
    /// It does so every few seconds by itself.
    void look();

private:
    struct Shared;

    void take(const QStringList& files);

    Workspace& workspace_;
    std::chrono::seconds quiet_;
    QString folder_;
    std::shared_ptr<Shared> shared_;
    /// A fault is told once.
    QString told_;
    bool isTaking_ = false;
    QTimer timer_;
    Job looking_;
    Job taking_;
};

} // namespace nightscore
