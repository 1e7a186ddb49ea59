#pragma once

#include "core/night/scoring/agreement.h"
#include "core/night/scoring/edit.h"

namespace nightscore {

inline constexpr std::int64_t usualSampleEpochs = 200;
/// Whose events are compared, epoch by epoch.
inline constexpr std::array sampledFamilies{Family::breathing, Family::arousals, Family::limbs};

/// Whose epochs are also compared type by type. RERAs are, where the reference has scored them.
inline constexpr std::array sampledTypes{EventType::obstructiveApnea, EventType::centralApnea,
                                         EventType::mixedApnea, EventType::hypopnea, EventType::rera};

/// With no `first`, the stretch in which the reference changes stage most often. Refuses epochs that the
/// reference has not labelled, or that no person has reviewed.
Result<ReliabilitySample> sampleOf(const Scoring& reference, std::optional<Epoch> first, std::int64_t count);

/// Ends the scorer's work on a sample. Refuses while one of its epochs has no label.
Result<Edit> handInEdit(const Scoring& scoring, QDate today);

/// For drawing. They have no ids.
Events referenceEventsOf(const ReliabilitySample& sample);

/// How far one or more samples agree with their references.
struct SampleAgreement {
    struct Share {
        std::int64_t agreed = 0;
        std::int64_t epochs = 0;

        void add(bool agrees);
        void add(const Share& other);
        std::optional<double> percent() const;
    };
    struct Difference {
        Epoch epoch;
        QString text;
    };

    std::int64_t samples = 0;
    /// Those of them that were assigned by 0.2, and compare no types.
    std::int64_t samplesByFamily = 0;
    /// An epoch that the scorer could not score differs from a reference that could.
    Share stages;
    Confusion confusion;
    std::map<Family, Share> events;
    /// The same over the reference's epochs with an event alone, since finding no rare event still agrees
    /// well.
    std::map<Family, Share> found;
    /// Both again, for each type of breathing event.
    std::map<EventType, Share> types;
    std::map<EventType, Share> foundTypes;
    std::vector<Difference> differences;

    /// Of the sample that the scoring is. Empty for any other.
    static SampleAgreement of(const Scoring& scoring);
    /// Without its differences.
    SampleAgreement& operator+=(const SampleAgreement& other);
    std::optional<double> percentOf(Family family) const;
    std::optional<double> percentOf(EventType type) const;
    /// Such as "Stages 91%  ·  Arousals 96% (found 12 of 15)".
    QString text() const;
};

} // namespace nightscore
