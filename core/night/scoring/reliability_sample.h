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

/// An event of the reference, without anything that could name a patient.
struct SampledEvent {
    EventType type = EventType::other;
    Time onset{};
    Time duration{};

    bool operator==(const SampledEvent&) const = default;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(SampledEvent, type, onset, duration)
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
    /// The reference's, of the compared families. Empty in a sample of 0.2, which compares families alone.
    std::optional<std::vector<SampledEvent>> events;
    /// Whether the reference has scored RERAs.
    bool comparesReras = false;

    EpochRange epochs() const { return {first, first + std::ssize(reference)}; }
    bool operator==(const ReliabilitySample&) const = default;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(ReliabilitySample, scorer, referenceScorer, first, reference,
                                                compared, handedIn, events, comparesReras)
};

} // namespace nightscore
