#pragma once

#include "core/base/common/json.h"
#include "core/night/scoring/event.h"
#include "core/night/scoring/stage.h"

#include <QDate>

#include <set>

namespace nightscore {

/// What a scorer says of one epoch.
struct EpochVerdict {
    Stage stage = Stage::unscored;
    /// Those with a confirmed event that touches it.
    std::set<Family> holds;

    bool operator==(const EpochVerdict&) const = default;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(EpochVerdict, stage, holds)
};

/// Epochs that someone scores blind, to be compared with the lab's reference scorer.
struct ReliabilitySample {
    QString scorer;
    QString referenceScorer;
    Epoch first;
    /// As it stood when the sample was assigned, so that a scorer's record never changes.
    std::vector<EpochVerdict> reference;
    /// Those that the reference has fully scored.
    std::set<Family> compared;
    /// Invalid while the scorer is at work.
    QDate handedIn;

    EpochRange epochs() const { return {first, first + std::ssize(reference)}; }
    bool operator==(const ReliabilitySample&) const = default;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(ReliabilitySample, scorer, referenceScorer, first, reference,
                                                compared, handedIn)
};

} // namespace nightscore
