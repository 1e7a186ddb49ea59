#include "core/night/recording/signal_warnings.h"

#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"
#include "core/base/dsp/welch.h"

namespace nightscore {
namespace {

/// The size of EEG is judged here, away from drift and hum.
constexpr FrequencyRange sizeBand{1, 20};

/// The median density of epochs from all over the night, so that no artefact rules it.
struct TypicalSpectrum {
    double binHz = 0;
    std::vector<float> density;

    double topHz() const { return binHz * double(std::ssize(density) - 1); }
    std::span<const float> binsIn(FrequencyRange range) const {
        const auto binAt = [&](double hz) { return std::lround(std::clamp(hz, 0.0, topHz()) / binHz); };
        return {density.begin() + binAt(range.lowHz), density.begin() + binAt(range.highHz) + 1};
    }
    /// log10 of the density around a frequency.
    double levelAt(double hz) const { return std::log10(meanOf(binsIn({hz - binHz, hz + binHz}))); }
};

Result<TypicalSpectrum> typicalSpectrumOf(const Recording& recording, const Lead& lead, double highestHz) {
    constexpr std::int64_t mostProbes = 32;
    const std::int64_t probes = std::min(mostProbes, recording.epochCount());
    const Welch welch(lead.rateHz(), highestHz);
    std::vector<std::vector<float>> bins;
    for (std::int64_t probe = 0; probe < probes; ++probe) {
        const TimeRange range = rangeOf({(2 * probe + 1) * recording.epochCount() / (2 * probes)});
        const Sample first = lead.sampleAt(range.start);
        ASSIGN_OR_RETURN(const auto samples,
                         readLead(recording, lead, first, lead.sampleAt(range.end) - first));
        // The variance is NaN in a gap.
        if (samples.empty() || !(std::sqrt(varianceOf(samples)) > lead.resolution()))
            continue;
        const std::vector<float> density = welch.densityOf(samples);
        bins.resize(density.size());
        for (std::size_t bin = 0; bin < density.size(); ++bin)
            bins[bin].push_back(density[bin]);
    }
    TypicalSpectrum typical{.binHz = welch.binHz()};
    for (const std::vector<float>& values : bins)
        typical.density.push_back(quantileOf(values, 0.5));
    return typical;
}

/// How far the level lies, in log10, under what a steep but natural fall from the octave below would leave.
/// The lowest such forecast counts, so the flank of an alpha or spindle peak is no fall.
double shortfallAt(const TypicalSpectrum& spectrum, int hz) {
    constexpr double steepestExponent = 3;
    double forecast = std::numeric_limits<double>::infinity();
    // Nearer frequencies are already within the slope of a gentle filter.
    for (int lower = hz / 2; lower <= hz * 3 / 4; ++lower)
        forecast =
            std::min(forecast, spectrum.levelAt(lower) - steepestExponent * std::log10(double(hz) / lower));
    return forecast - spectrum.levelAt(hz);
}

/// Where a low-pass or a notch begins to bite.
std::optional<int> steepFallIn(const TypicalSpectrum& spectrum, FrequencyRange range) {
    constexpr double filteredShortfall = 0.6;
    constexpr double lowestJudgedHz = 10;
    constexpr double highestJudgedHz = 500;
    const int lowest = int(std::max(lowestJudgedHz, range.lowHz));
    // The last bin of a spectrum holds only half of its power.
    const double highest = std::min({range.highHz, spectrum.topHz() - 0.5, highestJudgedHz});
    for (int hz = lowest; hz <= highest; ++hz) {
        if (!(shortfallAt(spectrum, hz) > filteredShortfall))
            continue;
        int onset = hz;
        while (onset > lowest && shortfallAt(spectrum, onset - 1) > filteredShortfall / 2)
            --onset;
        return onset;
    }
    return {};
}

/// EEG has its most power at the lowest frequencies. Behind a high-pass it has less there than at any of the
/// next few.
bool lacksSlowWaves(const TypicalSpectrum& spectrum, FrequencyRange range) {
    constexpr double filteredShortfall = 0.3;
    const double hz = std::max(1.0, range.lowHz);
    const double above = std::min(spectrum.levelAt(hz + 2), spectrum.levelAt(hz + 3));
    return hz < 4 && spectrum.levelAt(hz) < above - filteredShortfall;
}

std::optional<QString> sizeWarning(const TypicalSpectrum& spectrum, const Lead& lead) {
    // Root mean square. A child's slow waves reach about 100 µV, and a unit is wrong by a factor of 1000.
    constexpr double largestMicrovolts = 500;
    constexpr double smallestMicrovolts = 0.5;
    const auto bins = spectrum.binsIn(sizeBand);
    const double microvolts = std::sqrt(spectrum.binHz * std::accumulate(bins.begin(), bins.end(), 0.0));
    const QString size = microvolts > 1 ? formatNumber(std::round(microvolts)) : formatNumber(microvolts, 2);
    if (microvolts > largestMicrovolts)
        return Tr::tr(
                   "%1 is typically %2 µV, and no EEG is this large. Its unit, %3, is probably wrong, and so "
                   "are its amplitudes and powers.")
            .arg(lead.name, size, lead.source.unit);
    if (microvolts < smallestMicrovolts)
        return Tr::tr(
                   "%1 is typically %2 µV, and no EEG is this small. Its unit, %3, is probably wrong, and so "
                   "are its amplitudes and powers.")
            .arg(lead.name, size, lead.source.unit);
    return {};
}

} // namespace

Result<QStringList> signalWarnings(const Recording& recording, const Lead& lead, FrequencyRange analysed) {
    ASSIGN_OR_RETURN(const TypicalSpectrum spectrum,
                     typicalSpectrumOf(recording, lead, std::max(analysed.highHz, sizeBand.highHz) + 1));
    QStringList warnings;
    if (spectrum.density.empty())
        return warnings;
    const QString range = formatNumber(analysed.lowHz) + '-' + formatNumber(analysed.highHz);
    if (const auto hz = steepFallIn(spectrum, analysed))
        warnings +=
            Tr::tr("The spectrum of %1 shows a filter at about %2 Hz. It bends β and all else that is "
                   "measured over %3 Hz.")
                .arg(lead.name, QString::number(*hz), range);
    if (lacksSlowWaves(spectrum, analysed))
        warnings +=
            Tr::tr("The spectrum of %1 lacks slow waves, as behind a high-pass filter. That bends β and all "
                   "else that is measured over %2 Hz.")
                .arg(lead.name, range);
    if (const auto warning = sizeWarning(spectrum, lead); warning && lead.isInMicrovolts())
        warnings += *warning;
    return warnings;
}

} // namespace nightscore
