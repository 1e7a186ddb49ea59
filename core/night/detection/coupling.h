#pragma once

#include "core/base/common/json.h"

#include <span>
#include <vector>

namespace nightscore {

/// The circular mean of some phases.
struct MeanPhase {
    /// Fewer give none.
    static constexpr std::size_t fewest = 5;

    /// 0 is the slow oscillation's positive peak, and ±180 its trough.
    double degrees = 0;
    /// From 0 to 1.
    double strength = 0;

    static std::optional<MeanPhase> of(std::span<const double> radians);
    bool isAtTrough() const;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE(MeanPhase, degrees, strength)
};

/// Of some spindles in N2 and N3.
struct Coupling {
    static constexpr int surrogates = 999;
    static constexpr double significance = 0.05;

    std::int64_t spindles = 0;
    /// In radians, of those that ride on a slow oscillation.
    std::vector<double> phases;
    /// The share of surrogates that are coupled as strongly. Empty where there is no mean.
    std::optional<double> p;

    std::optional<MeanPhase> mean() const { return MeanPhase::of(phases); }
    bool isSignificant() const { return p && *p < significance; }
    /// Spindles gather at the positive peak, so a lead on which they gather at the trough is likely upside
    /// down.
    bool seemsInverted() const;
};

/// The time in N2 and N3, joined end to end in even steps.
struct PhaseCourse {
    static constexpr Time step = std::chrono::milliseconds(80);

    /// In order.
    std::vector<Epoch> epochs;
    /// For each step, the slow oscillation's phase. NaN where there is none.
    std::vector<float> phases;

    /// Empty outside those epochs.
    std::optional<std::size_t> stepAt(Time time) const;
    /// Shifts all peaks round the course together, which keeps the rhythm of both and loses only their
    /// relation. Waves are not sines, so even chance prefers a phase, and Rayleigh's own test would find
    /// coupling.
    std::optional<double> chanceOf(std::span<const std::size_t> peaks) const;
};

double degreesOf(double radians);

} // namespace nightscore
