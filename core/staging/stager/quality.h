#pragma once

#include "core/night/recording/epochs.h"
#include "core/staging/stager/features.h"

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

/// What one epoch of any electrode shows by itself: flat, hum or clipped.
Quality signalQualityOf(const EpochSignal& signal, double recordedRateHz);
/// Disconnected for white noise.
Quality qualityOf(const Features& features);
/// For EEG, both.
Quality qualityOf(const EpochSignal& signal, double recordedRateHz, const Features& features);
/// The same for the eyes and the back of the head.
Quality qualityOf(const EpochSignal& signal, double recordedRateHz, const LogBands& logs);

/// log10 power between 1.5 and 25 Hz.
float levelOf(const Features& features);

/// Beyond which log10 power a lead has come off, by the levels that it usually has.
struct LevelLimits {
    static constexpr std::int64_t wildEpochs = 6;

    float silent = 0;
    /// For `wildEpochs` in a row.
    float wild = 0;

    static LevelLimits of(const std::vector<float>& usual);
};

/// Marks what only the night shows: a lead that has gone nearly silent, or swings wildly for minutes.
void markDisconnected(PerEpoch<Quality>& quality, const PerEpoch<Features>& features);

/// The same from any signal's log10 power.
void markDisconnected(PerEpoch<Quality>& quality, const PerEpoch<float>& levels);

} // namespace nightscore
