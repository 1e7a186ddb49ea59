#pragma once

#include "core/night/detection/breaths.h"
#include "core/night/detection/search.h"

namespace nightscore {

/// A flow channel or a belt. The wave and its amplitude are NaN where it carries no breathing.
struct BreathingSensor {
    Role role = Role::other;
    Trend wave;
    /// As `peakToPeakOf` gives it.
    Trend height;
    /// Of each breath, its size; that of recent breathing; and the one over the other.
    Trend sizes;
    Trend baseline;
    Trend amplitude;
    /// Of nasal pressure and PAP flow: the wave with filters wide enough to keep a plateau.
    Trend shape;

    FlowDrop dropIn(TimeRange range, const DetectionSettings& settings) const;
};

/// What a recording shows of breathing.
struct Airflow {
    std::vector<BreathingSensor> flows;
    std::vector<BreathingSensor> belts;
    /// The belts' sum, which follows the volume of air. Empty without a belt.
    std::optional<BreathingSensor> volume;
    /// Of the body, in order.
    std::vector<TimeRange> movements;

    /// The flow channels in the order of these roles, and then the belts' sum.
    std::vector<const BreathingSensor*> inOrderOf(std::initializer_list<Role> roles) const;
    std::vector<const BreathingSensor*> apneaSensors() const;
    std::vector<const BreathingSensor*> hypopneaSensors() const;
    /// Whether the chest and the abdomen move against each other.
    bool isParadoxical(TimeRange range) const;
};

/// Only the request's flow channel, if it names one. Refuses a name that the recording does not have.
Result<Airflow> readAirflow(const Search& search);

/// At each moment, the first of the sensors that carries breathing. Null with none.
const BreathingSensor* sensorAt(const std::vector<const BreathingSensor*>& sensors, Time time);
/// The amplitude of that sensor. `sensors` must not be empty.
Trend bestAmplitudeOf(const std::vector<const BreathingSensor*>& sensors);

} // namespace nightscore
