#pragma once

#include "core/night/recording/recording.h"

namespace nightscore {

/// What a PAP device gives beside its flow. These channels have no role, and are known by their labels.
struct PapChannels {
    /// The set pressure, IPAP, or the pressure in the mask.
    std::optional<Channel> pressure;
    /// EPAP, where it has a channel of its own.
    std::optional<Channel> expiratory;
    std::optional<Channel> leak;

    /// Montages often hold an idle pressure channel, so the first is taken that shows a pressure at some
    /// time. With none, all three are empty. It reads a few dozen samples.
    static PapChannels of(const Recording& recording);
};

/// No device treats with less.
inline constexpr double lowestPapPressure = 3;

/// For a channel with no unit, 1.
double cmH2OPerUnitOf(const Channel& channel);

} // namespace nightscore
