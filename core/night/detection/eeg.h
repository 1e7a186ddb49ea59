#pragma once

#include "core/night/detection/search.h"

namespace nightscore {

inline constexpr double lowestEegRateHz = 50;

/// The EEG leads that are fast enough, the best first, and no more than a full sleep montage has.
std::vector<Lead> detectionEegLeads(const Recording& recording);

/// The best of those over a region (F, C or O), or else the best of all.
std::optional<Lead> eegLeadOver(const Recording& recording, QChar region);

/// The first chin EMG that is fast enough.
std::optional<Lead> chinLead(const Recording& recording);

Findings withoutEeg(DetectorKind kind);

/// From `lowHz` up to but not including `highHz`.
struct DetectionBand {
    double lowHz = 0;
    double highHz = 0;
};

/// For each band, its power in a Hann window around each step, in bins of 1 Hz. NaN where the lead is flat,
/// marked as an artefact or not recorded. `window` is at most a second.
Result<std::vector<Trend>> readBandPowers(const Search& search, const Lead& lead,
                                          const std::vector<DetectionBand>& bands, Time window,
                                          double rateHz);

inline bool isN2OrN3(Stage stage) {
    return stage == Stage::n2 || stage == Stage::n3;
}

/// In any stage, by a threshold from N2 and N3.
Result<Findings> spindlesOn(const Search& search, const Lead& lead);

/// A negative half wave and the positive one after it.
struct SlowWave {
    TimeRange range;
    float trough = 0;
    float peak = 0;

    float height() const { return peak - trough; }
};

/// The lead at 0.2–4 Hz.
Result<Trend> readSlowActivity(const Search& search, const Lead& lead);

/// The waves of 0.5–2 Hz, of any height.
std::vector<SlowWave> slowWavesIn(const Trend& slowActivity);

} // namespace nightscore
