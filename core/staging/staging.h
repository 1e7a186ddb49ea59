#pragma once

#include "core/base/clock.h"
#include "core/base/json.h"
#include "core/scoring/stage.h"
#include "core/staging/attention.h"
#include "core/staging/quality.h"

#include <map>

namespace nightscore {

struct LeadUse {
    QString name;
    PerEpoch<Quality> quality;
    /// How many epochs it helped to stage.
    std::int64_t epochsUsed = 0;
};

/// One model's proposal for a night.
struct Staging {
    QString head;
    QString modelVersion;
    QString device;
    /// `?` where no lead could be staged.
    Hypnogram stages;
    /// All zero there.
    PerEpoch<Probabilities> probabilities;
    /// `gamma`, `beta_predicted` and `gate`, from `rgflow`. NaN where not staged.
    std::map<QString, PerEpoch<float>> traces;
    std::vector<LeadUse> leads;
    /// From the pass over one lead. It is not stored.
    std::vector<AttentionMap> attention;
    QString attentionLead;
    QStringList warnings;

    /// The probability of the proposed stage.
    float confidenceAt(Epoch epoch) const { return std::ranges::max(probabilities[epoch]); }
    /// Good if any lead is; else the first lead's fault.
    Quality qualityAt(Epoch epoch) const;
    QStringList usedLeads() const;
    QString modelName() const { return head + ' ' + modelVersion; }

    QByteArray toBytes() const;
    static Result<Staging> fromBytes(const QByteArray& bytes);
};

QByteArray stagingTable(const Staging& staging, const StartClock& start);

} // namespace nightscore
