#pragma once

#include "core/night/recording/recording.h"
#include "core/night/report/position.h"
#include "core/night/scoring/pap_setting.h"
#include "core/night/scoring/scoring.h"

namespace nightscore {

/// When a lab starts PAP in a diagnostic night.
struct SplitNightRule {
    int leastAhi = 15;
    int leastSleepMinutes = 120;

    /// The user's.
    static SplitNightRule stored();
    void store() const;
};

/// What the night shift watches for, from the night so far. Proposed events count as if they were accepted,
/// so these are aids and no results.
struct NightWatch {
    struct Input {
        const Hypnogram& stages;
        const Events& events;
        const ScoringOptions& options;
        /// Those that a channel shows.
        std::vector<PositionSpan> positions;
        /// Whether breathing events have been looked for. Else no index is given.
        bool knowsBreathing = false;
        SplitNightRule rule;
    };

    struct BeforePap {
        std::optional<double> ahi;
        bool qualifies = false;
    };

    /// Over all the time at the present setting.
    struct AtPressure {
        PapSetting setting;
        Time time{};
        /// Empty where no position is known.
        std::optional<Time> supineRem;
        /// Apneas and hypopneas.
        std::optional<std::int64_t> events;
        std::optional<double> ahi;
    };

    struct InNap {
        /// From lights off. Empty until there is sleep.
        std::optional<Time> sleepOnset;
        bool hasRem = false;
        /// Until its rule ends it.
        Time left{};
    };

    /// One thing to say, which may call for action.
    struct Line {
        QString title;
        QString text;
        bool isDue = false;
    };

    /// Empty for a study with no stages.
    std::optional<Time> sleep;
    SplitNightRule rule;
    std::optional<BeforePap> beforePap;
    std::optional<AtPressure> atPressure;
    std::optional<InNap> inNap;

    static NightWatch of(const Input& input);
    std::vector<Line> lines() const;
    Json toJson() const;
};

/// The sensors that have moved before, and show nothing in that epoch.
Result<QStringList> channelsGoneFlat(const Recording& recording, Epoch epoch);

} // namespace nightscore
