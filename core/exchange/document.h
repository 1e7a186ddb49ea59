#pragma once

#include "core/recording/header.h"
#include "core/scoring/scoring.h"

namespace nightscore {

/// A scoring on its way in from a file, or out to one.
struct ScoringDocument {
    Hypnogram stages;
    /// By onset.
    Events events;
    /// The clock at epoch 1, where the file has one.
    StartClock start;
    Patient patient;
    /// Stages that a model proposed and no person has looked at.
    std::int64_t unreviewed = 0;
    /// What it was read from.
    QString format;
    QStringList warnings;
};

} // namespace nightscore
