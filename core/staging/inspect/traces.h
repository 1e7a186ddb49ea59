#pragma once

#include "core/night/spectra/spectra.h"
#include "core/staging/stager/staging.h"

namespace nightscore {

/// β of the epochs whose fit is good, or of those whose fit is poor. NaN elsewhere.
PerEpoch<float> betaOf(const NightSpectra& spectra, bool good = true);

/// The 5th, 25th, 50th, 75th and 95th percentile. Empty where the stage has only a handful of values.
std::optional<std::array<double, 5>> spreadIn(const PerEpoch<float>& values, const Hypnogram& stages,
                                              Stage stage);

/// `values`, with NaN wherever `other` has none, so that the two can be compared.
PerEpoch<float> whereKnown(PerEpoch<float> values, const PerEpoch<float>& other);

/// Over the epochs that have both values.
struct Recovery {
    std::vector<double> measured;
    std::vector<double> predicted;

    static Recovery of(const PerEpoch<float>& measured, const PerEpoch<float>& predicted);
    /// Empty with too few epochs.
    std::optional<double> rSquared() const;
};

std::vector<Epoch> epochsIn(const Hypnogram& stages, Stage stage);

/// CSV: each epoch's stage, measured β with its R², and the staging's traces. `staging` may be null.
QByteArray traceTable(const NightSpectra& spectra, const Staging* staging, const Hypnogram& stages);

/// CSV: by frequency, the density and the fit of `chosen`, and the mean density of each stage.
QByteArray spectrumTable(const NightSpectra& spectra, const Spectrum& chosen, const Hypnogram& stages);

} // namespace nightscore
