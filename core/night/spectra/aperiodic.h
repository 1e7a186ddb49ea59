#pragma once

#include "core/base/common/json.h"
#include "core/night/recording/fewest_epochs.h"

#include <span>
#include <vector>

namespace nightscore {

struct FitSettings {
    double lowHz = 1;
    double highHz = 35;
    int maxPeaks = 6;
    /// A width is two standard deviations.
    double minPeakWidthHz = 1;
    double maxPeakWidthHz = 8;
    /// In log10 power above the aperiodic part.
    double minPeakHeight = 0.1;
    /// In standard deviations of what remains of the spectrum.
    double peakThreshold = 2;
    bool knee = false;
    /// A fit whose error is over this is poor.
    double maxError = 0.2;
    /// These three are Welch's.
    double windowSeconds = 4;
    double overlapPercent = 50;
    bool takesMedian = false;

    /// The defaults, with the range ending at the Nyquist rate if that is lower.
    static FitSettings defaultsAt(double rateHz);
    /// Refuses, with the reason, what cannot be fitted at this rate.
    Result<> check(double rateHz) const;
    bool operator==(const FitSettings&) const = default;

    NLOHMANN_DEFINE_TYPE_INTRUSIVE_WITH_DEFAULT(FitSettings, lowHz, highHz, maxPeaks, minPeakWidthHz,
                                                maxPeakWidthHz, minPeakHeight, peakThreshold, knee, maxError,
                                                windowSeconds, overlapPercent, takesMedian)
};

struct Peak {
    double centreHz = 0;
    double height = 0;
    double deviationHz = 0;

    double at(double hz) const;
};

/// log10 power = offset - log10(knee + f^exponent) + Gaussian peaks, after Donoghue et al. 2020.
struct AperiodicFit {
    double offset = 0;
    double knee = 0;
    /// β
    double exponent = 0;
    double rSquared = 0;
    std::vector<Peak> peaks;
    /// The mean distance of the model from the spectrum, in log10 power. Unlike R², it does not follow the
    /// slope.
    double error = 0;
    bool isPoor = false;

    double aperiodicAt(double hz) const;
    double modelAt(double hz) const;
    bool isGood() const { return !isPoor; }
    /// Where the spectrum bends. NaN where it does not.
    double kneeHz() const;
};

/// `density` runs from 0 Hz in steps of `binHz`. Empty where the range holds a bin without power.
std::optional<AperiodicFit> fitAperiodic(std::span<const float> density, double binHz,
                                         const FitSettings& settings);

} // namespace nightscore
