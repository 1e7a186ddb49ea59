#pragma once

#include "core/night/recording/montage.h"
#include "core/night/report/position.h"
#include "core/night/scoring/study_type.h"

#include <set>

namespace nightscore {

/// What a report takes from the whole recording.
struct NightTrends {
    std::optional<Trend> spo2;
    std::optional<Trend> position;
    bool positionIsInDegrees = false;
    std::optional<Trend> heartRate;
    std::vector<TimeRange> gaps;
    /// As a PAP device's channels show them.
    Events papSettings;
    std::optional<Trend> leak;
    QString leakUnit;
    /// Those of its channels. Empty where there is no recording at hand.
    std::optional<std::set<Role>> roles;
    /// As its header names the recorder.
    QString equipment;

    /// What needs no samples: the gaps and the roles.
    static NightTrends ofHeader(const Recording& recording);
    /// Without the heart rate, which takes far longer than the rest.
    static Result<NightTrends> read(const Recording& recording, const Progress& progress = {});
    static Result<NightTrends> readWithHeartRate(const Recording& recording, const Progress& progress = {});
    /// False also where that is unknown.
    bool lacks(std::initializer_list<Role> anyOf) const;
    bool lacksChannelFor(Family family) const;
    /// From the position channel. One in degrees needs no `mapping`.
    std::vector<PositionSpan> positions(const QString& mapping) const;
};

struct BetaTrace {
    QString lead;
    /// NaN where the fit is poor.
    PerEpoch<float> values;
};

/// An epoch's signals as a report prints them, with the AASM's montage and filters.
struct SignalPage {
    struct Row {
        QString label;
        /// What fills the row's height, such as "150 µV". Empty where the signal is fitted to it.
        QString span;
        /// Evenly over the pane, in row heights above the row's middle. NaN in gaps.
        std::vector<float> heights;
        /// The lead's name.
        QString source;
        Role role = Role::other;
    };
    struct Pane {
        TimeRange range;
        std::vector<Row> rows;
    };

    Epoch epoch;
    std::vector<Pane> panes;
};

MontageParts montagePartsOf(StudyType type);

inline constexpr std::size_t maxSignalPages = 20;
Result<std::vector<SignalPage>> readSignalPages(const Recording& recording, const std::set<Epoch>& epochs,
                                                StudyType type, const Progress& progress = {});

} // namespace nightscore
