#pragma once

#include "core/desk/analysis.h"
#include "core/staging/inspect/signal_attention.h"

namespace nightscore {

/// The open night as other heads stage it, each computed when it is first asked for. None becomes the
/// proposal.
class HeadRuns : public QObject {
    Q_OBJECT

public:
    /// The published model whose attention can be shown.
    static constexpr const char* attendingModel = "robustsleepnet";

    HeadRuns(const Study& study, Analysis& analysis);

    /// The shipped heads and smoothers, with the lab's own model first if it staged the night, and
    /// `attendingModel` last if it has been added.
    QStringList choices() const;

    /// The title of the model that staged the night. Empty until one has.
    QString stagedTitle() const;
    /// By a shipped head's name, or by that title. Null until `changed` tells of it, and where it has failed.
    std::shared_ptr<const Staging> of(const QString& head);
    /// Why there is none yet.
    QString statusOf(const QString& head) const;
    /// Null unless that run is of `attendingModel`.
    std::shared_ptr<const SignalAttention> signalAttentionOf(const Staging* run) const;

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
    std::function<Result<AttendedRun>(const Progress&)> stagerOf(const QString& head) const;

    Analysis& analysis_;
    const Study& study_;
    QStringList leads_;
    QStringList wanted_;
    std::map<QString, Result<std::shared_ptr<const Staging>>> runs_;
    std::shared_ptr<const Influence> influence_;
    std::shared_ptr<const SignalAttention> signalAttention_;
    Job job_;
    Job influenceJob_;
};

} // namespace nightscore
