#pragma once

#include "core/staging/stager/stager.h"

namespace nightscore {

/// Which leads, and which seconds of each epoch, a published model attended to.
struct SignalAttention {
    QStringList leads;
    PerEpoch<SignalShares> epochs;

    /// The middle of a frame, in its epoch.
    static double secondOf(std::size_t frame) { return double(frame) + 64.0 / 60; }
    /// The mean share of each lead, in one stage or in all. Empty without such an epoch.
    std::vector<double> leadShares(const Hypnogram& stages, std::optional<Stage> stage = {}) const;
    /// CSV: `epoch`, `kind` (lead or second), `source` and `weight`.
    QByteArray table() const;
};

struct AttendedRun {
    Staging staging;
    SignalAttention attention;
};

/// By the first published model of the stager's panel.
Result<AttendedRun> stageWithAttention(const Stager& stager, const Recording& recording,
                                       const std::vector<LeadRows>& leads, const Progress& progress = {});

} // namespace nightscore
