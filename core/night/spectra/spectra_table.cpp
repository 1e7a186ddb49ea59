#include "core/night/spectra/spectra_table.h"

#include "core/base/common/numbers.h"
#include "core/base/common/table.h"

namespace nightscore {

QByteArray spectraTable(const NightSpectra& night) {
    const FitSettings& settings = night.settings;
    QStringList headings{"epoch", "onset_s", "offset", "exponent", "r_squared"};
    for (const Band& band : powerBands)
        headings += band.name;
    TableWriter table(headings + QStringList{"knee", "peaks", "channel", "fit_low_hz", "fit_high_hz",
                                             "max_peaks", "min_peak_width_hz", "max_peak_width_hz",
                                             "min_peak_height", "peak_threshold", "error", "knee_hz",
                                             "max_error", "window_s", "overlap_percent", "average"});
    QStringList settingCells{asTextCell(night.lead)};
    for (const double value :
         {settings.lowHz, settings.highHz, double(settings.maxPeaks), settings.minPeakWidthHz,
          settings.maxPeakWidthHz, settings.minPeakHeight, settings.peakThreshold})
        settingCells += formatNumber(value);

    for (Epoch epoch; epoch < night.epochs.endEpoch(); ++epoch) {
        const Spectrum& spectrum = night.epochs[epoch];
        const AperiodicFit fit = spectrum.fit.value_or(AperiodicFit{});
        const auto ifFitted = [&](double value) { return spectrum.fit ? formatNumber(value) : QString(); };
        QStringList cells{QString::number(numberOf(epoch)), formatSeconds(onsetOf(epoch)),
                          ifFitted(fit.offset), ifFitted(fit.exponent), ifFitted(fit.rSquared)};
        for (const Band& band : powerBands)
            cells += formatNumber(night.powerIn(spectrum, band));
        cells += settings.knee ? ifFitted(fit.knee) : QString();
        cells += ifFitted(double(fit.peaks.size()));
        table.addRow(cells + settingCells +
                     QStringList{ifFitted(fit.error), ifFitted(fit.kneeHz()), formatNumber(settings.maxError),
                                 formatNumber(settings.windowSeconds), formatNumber(settings.overlapPercent),
                                 settings.takesMedian ? "median" : "mean"});
    }
    return table.bytes();
}

} // namespace nightscore
