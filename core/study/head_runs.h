#pragma once

#include "core/study/analysis.h"

namespace nightscore {

/// The open night as other heads stage it, each computed when it is first asked for. None becomes the
/// proposal.
class HeadRuns : public QObject {
    Q_OBJECT

public:
    HeadRuns(Analysis& analysis, const Preferences& preferences);

    /// Null until `changed` tells of it, and where it has failed.
    std::shared_ptr<const Staging> of(const QString& head);
    /// Why there is none yet.
    QString statusOf(const QString& head) const;

signals:
    void changed();

private:
    void startNext();

    Analysis& analysis_;
    const Preferences& preferences_;
    QStringList leads_;
    QStringList wanted_;
    std::map<QString, Result<std::shared_ptr<const Staging>>> runs_;
    Job job_;
};

} // namespace nightscore
