#pragma once

#include "core/recording/epochs.h"
#include "core/staging/features.h"

namespace nightscore {

/// Whether an epoch of a lead can be staged, or why not.
enum class Quality : std::uint8_t { good, gap, flat, clipped, disconnected, hum };

inline constexpr std::array qualityKeys{
    QT_TRANSLATE_NOOP("Tr", "good"),         QT_TRANSLATE_NOOP("Tr", "gap"),
    QT_TRANSLATE_NOOP("Tr", "flat"),         QT_TRANSLATE_NOOP("Tr", "clipped"),
    QT_TRANSLATE_NOOP("Tr", "disconnected"), QT_TRANSLATE_NOOP("Tr", "hum")};

inline QString keyOf(Quality quality) {
    return qualityKeys[std::size_t(quality)];
}
QString titleOf(Quality quality);

/// What one epoch shows by itself.
Quality qualityOf(const EpochSignal& signal, double recordedRateHz, const Features& features);

/// Marks what only the night shows: a lead that has gone nearly silent, or swings wildly for minutes.
void markDisconnected(PerEpoch<Quality>& quality, const PerEpoch<Features>& features);

} // namespace nightscore
