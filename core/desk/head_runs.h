#pragma once

#include "core/desk/analysis.h"

namespace nightscore {

/// The open night as other heads stage it, each computed when it is first asked for. None becomes the
/// proposal.
class HeadRuns : public QObject {
    Q_OBJECT

public:
    HeadRuns(Analysis& analysis, const Preferences& preferences);

    /// The title of the model that staged the night. Empty until one has.
    QString stagedTitle() const;
    /// By a shipped head's name, or by that title. Null until `changed` tells of it, and where it has failed.
    std::shared_ptr<const Staging> of(const QString& head);
    /// Why there is none yet.
    QString statusOf(const QString& head) const;

    struct Influence {
        std::shared_ptr<const Staging> run;
        QString lead;
        Result<AttentionMap> map;
    };
    /// Null until `changed` tells of it. Only the last one is kept.
    std::shared_ptr<const Influence> influenceOn(const std::shared_ptr<const Staging>& run);

signals:
    void changed();

private:
    void startNext();

    Analysis& analysis_;
    const Preferences& preferences_;
    QStringList leads_;
    QStringList wanted_;
    std::map<QString, Result<std::shared_ptr<const Staging>>> runs_;
    std::shared_ptr<const Influence> influence_;
    Job job_;
    Job influenceJob_;
};

} // namespace nightscore
