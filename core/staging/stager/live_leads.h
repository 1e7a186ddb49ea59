#pragma once

#include "core/base/common/thinned.h"
#include "core/night/recording/lone_epoch.h"
#include "core/staging/builtin/own_network.h"
#include "core/staging/stager/stager.h"

namespace nightscore {

/// What `markDisconnected` does for a night, by the epochs so far.
class LevelWatch {
public:
    /// `alone` is what the epoch shows by itself, and `level` its log10 power.
    Quality judge(Quality alone, float level);

private:
    Thinned<float> levels_;
    std::int64_t wildRun_ = 0;
};

/// One value for each of `companionColumns`.
using CompanionRow = std::array<float, companionColumns.size()>;

/// The bands of the eyes and of the back of the head, epoch by epoch.
class LiveCompanions {
public:
    LiveCompanions(const Recording& recording, const CompanionSet& wanted);

    /// The eyes, and then the occipital lead.
    const std::vector<Lead>& leads() const { return leads_; }
    std::size_t eyeCount() const { return eyeCount_; }
    /// From an epoch of each of those. It empties the samples that are of no use.
    CompanionRow next(std::span<LoneEpoch> epochs);

private:
    struct Seen {
        LevelWatch watch;
        std::int64_t goodEpochs = 0;
    };

    std::optional<LogBands> eyeBandsOf(std::span<const LoneEpoch> epochs,
                                       std::span<const std::optional<LogBands>> bands);

    std::vector<Lead> leads_;
    std::size_t eyeCount_ = 0;
    std::vector<Seen> seen_;
    /// Of the two eyes' log powers, over the epochs in which both were good.
    double summedLogRatio_ = 0;
    std::int64_t ratioCount_ = 0;
};

/// One EEG lead under our own network, epoch by epoch.
class LiveLead {
public:
    struct Outcome {
        Quality quality = Quality::gap;
        /// 0 where the epoch was not staged.
        float trust = 0;
        Probabilities probabilities{};
    };

    /// Of `lead`, only what its header says is used. `stager` must outlive it.
    LiveLead(const Stager& stager, const LeadRows& lead);

    const LeadRows& header() const { return header_; }
    const QStringList& warnings() const { return warnings_; }
    Outcome next(Quality alone, const Features& features, const CompanionRow& companions);

private:
    void renewTrust();

    const Stager& stager_;
    LeadRows header_;
    std::unique_ptr<LivePass> pass_;
    LevelWatch watch_;
    Thinned<Features> usual_;
    float trust_ = 1;
    QStringList warnings_;
};

} // namespace nightscore
