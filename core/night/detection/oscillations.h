#pragma once

#include "core/night/detection/coupling.h"
#include "core/night/detection/eeg.h"

namespace nightscore {

struct SpindleShape {
    TimeRange range;
    /// Where its envelope is highest.
    Time peak{};
    /// From peak to peak, in the lead's unit.
    double amplitude = 0;
    double hz = 0;
    /// Of the slow oscillation that it rides on, if any, in radians. 0 is the positive peak and ±π the
    /// trough.
    std::optional<double> phase;
    bool isFast = false;
};

struct Oscillations {
    std::vector<SpindleShape> spindles;
    /// Those over the limit in µV. None on a lead that is not calibrated.
    std::vector<SlowWave> slowWaves;
};

struct LeadOscillations : Oscillations {
    /// Of all spindles, the slow ones and the fast ones.
    Coupling coupling;
    Coupling ofSlow;
    Coupling ofFast;
};

enum class Polarity : std::uint8_t { asRecorded, flipped };

/// A slow oscillation is a wave among the highest quarter of those in the search's N2 and N3, so it needs no
/// calibration. A spindle rides on one whose trough is within 1.2 s of its own peak.
Result<LeadOscillations> measureOscillations(const Search& search, const Lead& lead,
                                             Polarity polarity = Polarity::asRecorded);

} // namespace nightscore
