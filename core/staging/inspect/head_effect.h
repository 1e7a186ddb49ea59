#pragma once

#include "core/staging/inspect/audit.h"
#include "core/staging/inspect/smoothing.h"

namespace nightscore {

/// What one head does to a night, as Inspect counts it.
struct HeadEffect : SmoothingEffect {
    QString name;
    Hypnogram stages;
    /// Empty until the night is reviewed: the doubtful epochs alone would give too few awakenings, and too
    /// low a κ.
    std::optional<AuditCounts> audit;

    static HeadEffect of(const NamedHypnogram& head, const Hypnogram& alone, const Hypnogram& reviewed,
                         EpochRange inBed);
};

/// Whether a person has staged 95% of the epochs in bed that `staged` has.
bool isReviewedNight(const Hypnogram& reviewed, const Hypnogram& staged, EpochRange inBed);

/// CSV with a row for each head.
QByteArray smoothingTable(const std::vector<HeadEffect>& heads);

} // namespace nightscore
