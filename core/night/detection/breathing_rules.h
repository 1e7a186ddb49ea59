#pragma once

#include "core/night/detection/breaths.h"
#include "core/night/detection/oxygen.h"

namespace nightscore {

struct BreathingEvidence {
    /// From the thermal sensor, where there is one.
    std::vector<FlowDrop> apneaDrops;
    /// From nasal pressure, where there is one.
    std::vector<FlowDrop> hypopneaDrops;
    /// The relative amplitude of each belt.
    std::vector<Trend> effort;
    std::vector<Desaturation> desaturations;
    /// By onset: those that were scored, or else those that are proposed.
    Events arousals;
    /// False where nobody has scored arousals and there is no EEG to show them.
    bool knowsArousals = true;
    bool proposesReras = true;
    bool isOfChild = false;
    /// Where the oximeter gave no valid reading.
    std::vector<TimeRange> oxygenLost;
    /// Runs of flattened breaths. Empty where no sensor could show them.
    std::optional<std::vector<TimeRange>> flattened;
    QString flattenedChannel;
    /// Snoring, and drops in which the belts move against each other.
    std::vector<TimeRange> laboured;
    /// How far a fall reaches past its nadir: one sample of the oximeter.
    Time oxygenStep{};
};

/// Apneas, hypopneas and RERAs as proposals, and the other drops as near misses.
Events proposeBreathingEvents(const BreathingEvidence& evidence, int hypopneaRule,
                              const DetectionSettings& settings);

} // namespace nightscore
