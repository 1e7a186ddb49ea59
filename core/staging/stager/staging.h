#pragma once

#include "core/base/common/clock.h"
#include "core/base/common/json.h"
#include "core/night/scoring/proposal.h"
#include "core/night/scoring/scoring.h"
#include "core/staging/model/bundle.h"
#include "core/staging/stager/quality.h"

#include <map>

namespace nightscore {

struct LeadUse {
    QString name;
    PerEpoch<Quality> quality;
    /// How many epochs it helped to stage.
    std::int64_t epochsUsed = 0;
};

/// The weights of one layer's stream over a night. It grows with the night's length, not with its square.
struct AttentionMap {
    std::int64_t layer = 0;
    QString stream;
    /// How many rows one column stands for.
    std::int64_t span = 1;
    /// The epochs that were staged, in order.
    std::vector<Epoch> epochOfRow;
    std::vector<float> firstSource;
    /// heads × rows × columns
    model::Array weights;

    std::int64_t headCount() const { return weights.shape[0]; }
};

/// What one member of a panel made of a night.
struct Vote {
    QString name;
    QString version;
    /// All zero where it gave none.
    PerEpoch<Probabilities> probabilities;
    /// Whether another program's table gave it.
    bool isTable = false;

    /// `?` where it gave none.
    Stage stageAt(Epoch epoch) const;
    QString modelName() const { return name + ' ' + version; }
};

/// The proposal of one model, or of a panel, for a night.
struct Staging : Proposal {
    /// Or `panel`, or a published model's name.
    QString head;
    /// For a panel, its members with their versions.
    QString modelVersion;
    /// The file of a model that is not shipped. It is not stored.
    QString ownModelPath;
    QString device;
    /// `gamma`, `beta_predicted` and `gate`, from `rgflow`. NaN where not staged.
    std::map<QString, PerEpoch<float>> traces;
    std::vector<LeadUse> leads;
    /// The EOG, occipital and chin leads that were read beside them.
    QStringList companions;
    /// From the pass over one lead. It is not stored.
    std::vector<AttentionMap> attention;
    QString attentionLead;
    QStringList warnings;
    /// Empty where one model staged the night.
    std::vector<Vote> votes;

    /// Good if any lead is; else the first lead's fault.
    Quality qualityAt(Epoch epoch) const;
    QStringList usedLeads() const;
    /// Those, and then the companions.
    QStringList usedSignals() const { return usedLeads() + companions; }
    /// The head, and for a lab's own model its file too.
    QString title() const;
    QString modelName() const { return head + ' ' + modelVersion; }
    /// Whether that run is this one, or one of its votes.
    bool restsOn(const Staging& run) const;
    /// Whether two members gave different stages.
    bool isDisputedAt(Epoch epoch) const;

    QByteArray toBytes() const;
    static Result<Staging> fromBytes(const QByteArray& bytes);
};

/// CSV. The column that names the model is empty where `labels` say that a person gave the stage. A panel's
/// votes follow it.
QByteArray stagingTable(const Staging& staging, const StartClock& start, const PerEpoch<Label>& labels = {});

} // namespace nightscore
