#include "core/night/spectra/spectra.h"

#include "core/base/common/numbers.h"
#include "core/base/dsp/welch.h"
#include "core/night/recording/epochs.h"
#include "core/night/recording/signal_warnings.h"

#include <QRegularExpression>

namespace nightscore {

namespace {

constexpr double maxSpectraBytes = 512 << 20;

QStringList kneeWarnings(const NightSpectra& night) {
    const auto negative = std::ranges::count_if(
        night.epochs, [](const Spectrum& spectrum) { return spectrum.fit && spectrum.fit->knee < 0; });
    if (negative == 0)
        return {};
    return {
        Tr::tr("Epochs whose knee is negative: %1 of %2. Their spectra have no bend in the fit's range, so "
               "their knees mean nothing; fit them without one.")
            .arg(negative)
            .arg(night.epochs.size())};
}

QStringList poorFitWarnings(const NightSpectra& night) {
    const auto poor = std::ranges::count_if(
        night.epochs, [](const Spectrum& spectrum) { return spectrum.fit && spectrum.fit->isPoor; });
    if (poor < fewestEpochsOfStage || 4 * poor < std::ssize(night.epochs))
        return {};
    return {Tr::tr("Fits with an error over %1, which count in no stage's β: %2 of %3. Raise the limit, or "
                   "change the fit's range or Welch's window.")
                .arg(formatNumber(night.settings.maxError))
                .arg(poor)
                .arg(night.epochs.size())};
}

} // namespace

double NightSpectra::powerIn(const Spectrum& spectrum, const Band& band) const {
    const auto binAt = [&](double hz) { return std::ptrdiff_t(std::ceil(hz / binHz - 1e-9)); };
    if (binAt(band.highHz) > std::ssize(spectrum.density))
        return std::numeric_limits<double>::quiet_NaN();
    const auto bins = spectrum.density.begin();
    return binHz * std::accumulate(bins + binAt(band.lowHz), bins + binAt(band.highHz), 0.0);
}

double integralOf(std::span<const float> density, double binHz, double lowHz, double highHz) {
    const auto first = std::int64_t(std::ceil(lowHz / binHz - 1e-9));
    const auto last = std::int64_t(highHz / binHz + 1e-9);
    if (last >= std::ssize(density) || last <= first)
        return NAN;
    if (last == first + 1)
        return binHz * (density[first] + density[last]) / 2;
    double sum = 0;
    for (std::int64_t bin = first; bin + 2 <= last; bin += 2)
        sum += (density[bin] + 4.0 * density[bin + 1] + density[bin + 2]) / 3;
    // An interval that is left over follows the parabola through the last three bins.
    if ((last - first) % 2 == 1)
        sum += (5.0 * density[last] + 8.0 * density[last - 1] - density[last - 2]) / 12;
    return binHz * sum;
}

Spectrum NightSpectra::meanOf(const std::vector<Epoch>& chosen) const {
    std::vector<double> logSums;
    int count = 0;
    for (const Epoch epoch : chosen) {
        const std::vector<float>& density = epochs[epoch].density;
        if (density.empty())
            continue;
        logSums.resize(density.size());
        for (std::size_t bin = 0; bin < density.size(); ++bin)
            logSums[bin] += std::log(double(density[bin]));
        ++count;
    }
    Spectrum mean;
    for (const double sum : logSums)
        mean.density.push_back(float(std::exp(sum / count)));
    mean.fit = fitAperiodic(mean.density, binHz, settings);
    return mean;
}

Result<NightSpectra> computeSpectra(const Recording& recording, const Lead& lead, const FitSettings& settings,
                                    const Progress& progress, double highestHz) {
    RETURN_IF_ERROR(settings.check(lead.rateHz()).map_error(naming(recording.path())));
    const Welch welch(lead.rateHz(), std::max(highestHz, settings.highHz),
                      {.windowSeconds = settings.windowSeconds,
                       .overlap = settings.overlapPercent / 100,
                       .takesMedian = settings.takesMedian});
    if (std::max(highestHz, settings.highHz) / welch.binHz() * double(recording.epochCount()) *
            sizeof(float) >
        maxSpectraBytes)
        return failIn(
            recording.path(),
            Tr::tr("its spectra would pass the limit of 512 MiB. End the fit at a lower frequency"));
    NightSpectra night{lead.name,
                       lead.unit(),
                       settings,
                       welch.binHz(),
                       PerEpoch<Spectrum>(recording.epochCount()),
                       prefilterWarnings(lead.source.prefilter, settings)};
    RETURN_IF_ERROR(forEachEpoch(recording, lead, lead.rateHz(), progress, [&](const EpochSignal& signal) {
        if (signal.flat)
            return;
        Spectrum& spectrum = night.epochs[signal.epoch];
        spectrum.density = welch.densityOf(signal.samples);
        spectrum.fit = fitAperiodic(spectrum.density, night.binHz, settings);
    }));
    ASSIGN_OR_RETURN(const QStringList ofSignal,
                     signalWarnings(recording, lead, {settings.lowHz, settings.highHz}));
    night.warnings += ofSignal + kneeWarnings(night) + poorFitWarnings(night);
    return night;
}

QStringList prefilterWarnings(const QString& prefilter, const FitSettings& settings) {
    static const QRegularExpression pattern(
        R"(\b(HP|LP|BP|N|Notch)F?\s*[:=]?\s*(\d+(?:[.,]\d+)?)(?:\s*(?:Hz)?\s*-\s*(\d+(?:[.,]\d+)?))?\s*(kHz|s\b)?)",
        QRegularExpression::CaseInsensitiveOption);
    QStringList warnings;
    for (const auto& match : pattern.globalMatch(prefilter)) {
        const QString kind = match.captured(1).toUpper();
        const QString unit = match.captured(4).toLower();
        const auto hzOf = [&](int group) {
            const double value = parseNumber(match.captured(group)).value_or(0);
            // A high-pass may be given by its time constant.
            if (unit == "s")
                return 1 / (2 * std::numbers::pi * value);
            return unit == "khz" ? value * 1000 : value;
        };
        const double upperHz = hzOf(kind == "BP" ? 3 : 2);
        const bool cutsLow = (kind == "HP" || kind == "BP") && hzOf(2) > settings.lowHz;
        const bool cutsHigh = kind != "HP" && upperHz > 0 && upperHz < settings.highHz;
        if (cutsLow || cutsHigh)
            warnings +=
                Tr::tr("The fit range of %1-%2 Hz reaches past the recorder's filter (%3), which bends β.")
                    .arg(formatNumber(settings.lowHz), formatNumber(settings.highHz),
                         match.captured().trimmed());
    }
    return warnings;
}

} // namespace nightscore
