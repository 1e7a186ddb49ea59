#pragma once

#include "core/night/recording/lead.h"
#include "core/night/spectra/aperiodic.h"

namespace nightscore {

struct Band {
    const char* name;
    double lowHz;
    double highHz;
};

inline constexpr std::array powerBands{Band{"delta", 0.5, 4}, Band{"theta", 4, 8},  Band{"alpha", 8, 13},
                                       Band{"sigma", 11, 16}, Band{"beta", 13, 30}, Band{"gamma", 30, 45}};

struct Spectrum {
    /// unit²/Hz, from 0 Hz. Empty for a flat epoch or a gap.
    std::vector<float> density;
    std::optional<AperiodicFit> fit;
};

struct NightSpectra {
    QString lead;
    QString unit;
    FitSettings settings;
    double binHz = 0;
    PerEpoch<Spectrum> epochs;
    QStringList warnings;

    /// In unit², from the band's lower edge up to its upper. NaN where the spectrum does not cover it.
    double powerIn(const Spectrum& spectrum, const Band& band) const;
    /// The geometric mean of those epochs that have a spectrum, so that one movement does not rule it, and
    /// the fit of that mean.
    Spectrum meanOf(const std::vector<Epoch>& chosen) const;
};

/// The densities reach to the end of the fit or to `highestHz`, as far as the lead's rate allows.
Result<NightSpectra> computeSpectra(const Recording& recording, const Lead& lead, const FitSettings& settings,
                                    const Progress& progress = {},
                                    double highestHz = powerBands.back().highHz);

/// By Simpson's rule over the bins from one edge to the other, both included, as SciPy and so YASA have it.
/// NaN where the density does not reach that far.
double integralOf(std::span<const float> density, double binHz, double lowHz, double highHz);

/// Says where the fit range reaches past the filters that a header's prefilter field names.
QStringList prefilterWarnings(const QString& prefilter, const FitSettings& settings);

} // namespace nightscore
