#pragma once

#include "core/night/detection/search.h"

namespace nightscore {

/// What a scorer looks for in an epoch. A value is empty where its channel is missing or shows nothing.
struct EpochEvidence {
    /// Of the epoch's time, from 0 to 1.
    std::optional<double> alphaShare;
    std::optional<double> slowWaveShare;
    /// Counted in the epoch where they begin.
    std::optional<int> spindles;
    std::optional<int> kComplexes;
    std::optional<int> eyeMovements;
    /// The median of the rectified EMG at 10–55 Hz.
    std::optional<double> chinToneMicrovolts;
    /// Beats a minute.
    std::optional<double> heartRate;
};

struct NightEvidence {
    PerEpoch<EpochEvidence> epochs;
    /// Where on the trace they are: the patterns, and as `other` the stretches of alpha.
    Events places;
    /// Found or scored. What looks like a spindle or a K-complex within one is no mark of N2.
    TimeSet arousals = TimeSet(std::vector<TimeRange>());
    /// Empty without one.
    QString chinLead;
    /// What could not be measured, and why.
    QStringList warnings;
};

/// The rectified EMG at 10–55 Hz, and NaN where it is flat.
Result<Trend> readChinActivity(const Search& search, const Lead& chin);

enum class EvidenceScope : std::uint8_t { everything, slowWavesAlone };

/// Rounded down, so that a share under a rule's limit never reads as that limit.
int wholePercentOf(double share);

/// It uses no stages, since it is what they are judged by. `scored` gives the marked artefacts.
Result<NightEvidence> gatherEvidence(const Recording& recording, const Events& scored = {},
                                     const DetectionSettings& limits = {}, const Progress& progress = {},
                                     EvidenceScope scope = EvidenceScope::everything);

/// As CSV.
QByteArray evidenceTableOf(const NightEvidence& evidence);

} // namespace nightscore
