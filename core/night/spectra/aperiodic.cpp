#include "core/night/spectra/aperiodic.h"

#include "core/base/common/statistics.h"
#include "core/base/common/wide_vectors.h"
#include "core/base/dsp/curve_fit.h"

#include <numbers>

namespace nightscore {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// Points of a spectrum in log10 power.
struct LogSpectrum {
    std::vector<double> hz;
    std::vector<double> logHz;
    std::vector<double> power;

    explicit LogSpectrum(std::size_t most) {
        for (std::vector<double>* values : {&hz, &logHz, &power})
            values->reserve(most);
    }

    void add(double frequency, double logFrequency, double logPower) {
        hz.push_back(frequency);
        logHz.push_back(logFrequency);
        power.push_back(logPower);
    }
};

/// exp(-distance² / 2), within 1e-9. Unlike the library's, loops of it run on vectors.
[[gnu::always_inline]] inline double gaussianAt(double distance) {
    // The series of the 32nd root of its inverse.
    const double x = distance * distance * (1. / 64);
    double value =
        1 / (1 + x * (1 + x * (1. / 2 + x * (1. / 6 + x * (1. / 24 + x * (1. / 120 + x * (1. / 720)))))));
#pragma GCC unroll 5
    for (int squaring = 0; squaring < 5; ++squaring)
        value *= value;
    return value;
}

NIGHTSCORE_FOR_EACH_PROCESSOR void subtractPeak(const std::vector<double>& hz, const Peak& peak,
                                                std::vector<double>& power) {
    const Peak own = peak;
    const double sharpness = 1 / own.deviationHz;
    for (std::size_t i = 0; i < hz.size(); ++i)
        power[i] -= own.height * gaussianAt((hz[i] - own.centreHz) * sharpness);
}

/// Adds a peak to a curve over an even grid, with its derivatives, where it matters.
NIGHTSCORE_FOR_EACH_PROCESSOR void addPeak(double firstHz, double stepHz, Peak peak, std::size_t term,
                                           const CurvePoints& at) {
    constexpr double deviationsThatMatter = 5;
    const std::size_t length = at.values.size();
    const auto groupAt = [&](double deviations) {
        const double point = (peak.centreHz + deviations * peak.deviationHz - firstHz) / stepHz;
        return std::size_t(std::clamp(point, 0.0, double(length - 1))) / pointsAtOnce;
    };
    const PointRange reach = at.reaches[term] = {.first = pointsAtOnce * groupAt(-deviationsThatMatter),
                                                 .end = pointsAtOnce * (groupAt(deviationsThatMatter) + 1)};
    const double sharpness = 1 / peak.deviationHz;
    const double start = (firstHz - peak.centreHz) * sharpness;
    const double step = stepHz * sharpness;
    const double height = peak.height;
    double* const values = at.values.data();
    double* const byCentre = &at.derivatives[term * termSize * length];
    double* const byHeight = byCentre + length;
    double* const byDeviation = byHeight + length;
    const auto end = int(reach.end);
#pragma omp simd simdlen(4)
    for (auto i = int(reach.first); i < end; ++i) {
        const double distance = start + i * step;
        const double shape = gaussianAt(distance);
        const double slope = height * shape * distance * sharpness;
        values[i] += height * shape;
        byCentre[i] = slope;
        byHeight[i] = shape;
        byDeviation[i] = slope * distance;
    }
}

AperiodicFit fitLine(const LogSpectrum& points) {
    const double middle = meanOf(points.logHz);
    const double level = meanOf(points.power);
    double together = 0;
    double spread = 0;
    for (std::size_t i = 0; i < points.hz.size(); ++i) {
        together += (points.logHz[i] - middle) * (points.power[i] - level);
        spread += (points.logHz[i] - middle) * (points.logHz[i] - middle);
    }
    return {.offset = level - together / spread * middle, .exponent = -together / spread};
}

AperiodicFit fitKnee(const LogSpectrum& points, const AperiodicFit& guess) {
    const std::size_t count = points.hz.size();
    const Curve curve = [&](std::span<const double> p, const CurvePoints& at) {
        const auto& [values, derivatives, reaches] = at;
        for (std::size_t i = 0; i < count; ++i) {
            const double rising = std::pow(points.hz[i], p[2]);
            values[i] = p[0] - std::log10(p[1] + rising);
            derivatives[i] = 1;
            derivatives[values.size() + i] = -1 / ((p[1] + rising) * std::numbers::ln10);
            derivatives[2 * values.size() + i] = -rising * points.logHz[i] / (p[1] + rising);
        }
    };
    const auto p = fitCurve(curve, points.power,
                            {{guess.offset, -unbounded, unbounded},
                             {guess.knee, -unbounded, unbounded},
                             {guess.exponent, -unbounded, unbounded}});
    return {p[0], p[1], p[2]};
}

AperiodicFit fitBackground(const LogSpectrum& points, const FitSettings& settings) {
    const AperiodicFit line = fitLine(points);
    return settings.knee ? fitKnee(points, line) : line;
}

std::vector<double> above(const LogSpectrum& points, const AperiodicFit& background) {
    std::vector<double> rest = points.power;
    for (std::size_t i = 0; i < rest.size(); ++i)
        rest[i] -= background.knee == 0 ? background.offset - background.exponent * points.logHz[i]
                                        : background.aperiodicAt(points.hz[i]);
    return rest;
}

/// Peaks pull a first fit upwards, so the second rests on the points below the first.
AperiodicFit fitUnderPeaks(const LogSpectrum& points, const FitSettings& settings) {
    AperiodicFit first = fitBackground(points, settings);
    const std::vector<double> rest = above(points, first);
    LogSpectrum low(rest.size());
    for (std::size_t i = 0; i < rest.size(); ++i)
        if (rest[i] <= 0)
            low.add(points.hz[i], points.logHz[i], points.power[i]);
    if (low.hz.size() < 3)
        return first;
    return settings.knee ? fitKnee(low, first) : fitLine(low);
}

std::vector<Peak> guessPeaks(const std::vector<double>& hz, std::vector<double> rest,
                             const FitSettings& settings) {
    std::vector<Peak> peaks;
    while (std::ssize(peaks) < settings.maxPeaks) {
        const std::ptrdiff_t top = std::ranges::max_element(rest) - rest.begin();
        const double height = rest[top];
        if (height <= settings.minPeakHeight ||
            height <= settings.peakThreshold * std::sqrt(varianceOf(rest)))
            break;
        // The nearer half-height point, since the other side may run into a neighbour.
        std::ptrdiff_t reach = 1;
        const auto isHalfway = [&](std::ptrdiff_t i) {
            return i > 0 && i < std::ssize(rest) && rest[i] <= height / 2;
        };
        while (reach < std::ssize(rest) && !isHalfway(top - reach) && !isHalfway(top + reach))
            ++reach;
        const double deviation = double(reach) * (hz[1] - hz[0]) / std::sqrt(2 * std::numbers::ln2);
        const Peak& peak = peaks.emplace_back(
            Peak{hz[top], height,
                 std::clamp(deviation, settings.minPeakWidthHz / 2, settings.maxPeakWidthHz / 2)});
        subtractPeak(hz, peak, rest);
    }
    return peaks;
}

std::vector<Peak> withoutEdgesAndOverlaps(std::vector<Peak> peaks, double lowHz, double highHz) {
    std::erase_if(peaks, [&](const Peak& p) {
        return std::min(p.centreHz - lowHz, highHz - p.centreHz) <= p.deviationHz;
    });
    std::ranges::stable_sort(peaks, {}, &Peak::centreHz);
    const auto overlap = [&](std::size_t left) {
        const Peak& a = peaks[left];
        const Peak& b = peaks[left + 1];
        return a.centreHz + 0.75 * a.deviationHz > b.centreHz - 0.75 * b.deviationHz;
    };
    std::vector<Peak> kept;
    for (std::size_t i = 0; i < peaks.size(); ++i) {
        const bool losesLeft = i > 0 && overlap(i - 1) && peaks[i].height < peaks[i - 1].height;
        const bool losesRight = i + 1 < peaks.size() && overlap(i) && peaks[i].height <= peaks[i + 1].height;
        if (!losesLeft && !losesRight)
            kept.push_back(peaks[i]);
    }
    return kept;
}

std::vector<Peak> fitPeaks(const std::vector<double>& hz, const std::vector<double>& rest,
                           std::vector<Peak> peaks, const FitSettings& settings) {
    if (peaks.empty())
        return peaks;
    std::vector<BoundedParameter> start;
    for (const Peak& peak : peaks) {
        start.push_back({peak.centreHz, std::max(hz.front(), peak.centreHz - 3 * peak.deviationHz),
                         std::min(hz.back(), peak.centreHz + 3 * peak.deviationHz)});
        start.push_back({peak.height, 0, unbounded});
        start.push_back({peak.deviationHz, settings.minPeakWidthHz / 2, settings.maxPeakWidthHz / 2});
    }
    const Curve curve = [&](std::span<const double> p, const CurvePoints& at) {
        std::ranges::fill(at.values, 0);
        for (std::size_t term = 0; term < peaks.size(); ++term)
            addPeak(hz[0], hz[1] - hz[0], {p[3 * term], p[3 * term + 1], p[3 * term + 2]}, term, at);
    };
    const std::vector<double> p = fitCurve(curve, rest, start);
    for (std::size_t i = 0; i < peaks.size(); ++i)
        peaks[i] = {p[3 * i], p[3 * i + 1], p[3 * i + 2]};
    return peaks;
}

} // namespace

FitSettings FitSettings::defaultsAt(double rateHz) {
    FitSettings settings;
    settings.highHz = std::min(settings.highHz, rateHz / 2);
    return settings;
}

Result<> FitSettings::check(double rateHz) const {
    if (!(windowSeconds >= 1 && windowSeconds <= 30))
        return fail(Tr::tr("Welch's window must be from 1 to 30 s long."));
    if (!(overlapPercent >= 0 && overlapPercent <= 90))
        return fail(Tr::tr("Welch's windows may overlap by 0 to 90%."));
    if (!(maxError > 0))
        return fail(Tr::tr("The limit of a fit's error must be above 0."));
    if (!(lowHz >= 1 / windowSeconds))
        return fail(
            Tr::tr("The fit range must start at %1 Hz or above, the lowest frequency of the spectrum.")
                .arg(1 / windowSeconds));
    if (!(highHz - lowHz >= 2))
        return fail(Tr::tr("The fit range must end at least 2 Hz above its start."));
    if (highHz > rateHz / 2)
        return fail(Tr::tr("The fit range must end at or below %1 Hz, half the lead's sampling rate.")
                        .arg(rateHz / 2));
    if (highHz > 250)
        return fail(Tr::tr("The fit range must end at or below the limit of 250 Hz."));
    if (maxPeaks < 0 || maxPeaks > 20)
        return fail(Tr::tr("The number of peaks must be from 0 to 20."));
    if (!(minPeakWidthHz > 0 && minPeakWidthHz < maxPeakWidthHz))
        return fail(Tr::tr("The least peak width must be above 0 and below the greatest."));
    if (!(minPeakHeight >= 0 && peakThreshold >= 0))
        return fail(Tr::tr("The peak thresholds cannot be negative."));
    return {};
}

double Peak::at(double hz) const {
    const double distance = (hz - centreHz) / deviationHz;
    return height * std::exp(-distance * distance / 2);
}

double AperiodicFit::aperiodicAt(double hz) const {
    return offset - std::log10(knee + std::pow(hz, exponent));
}

double AperiodicFit::kneeHz() const {
    return knee > 0 && exponent > 0 ? std::pow(knee, 1 / exponent) : NAN;
}

double AperiodicFit::modelAt(double hz) const {
    double power = aperiodicAt(hz);
    for (const Peak& peak : peaks)
        power += peak.at(hz);
    return power;
}

std::optional<AperiodicFit> fitAperiodic(std::span<const float> density, double binHz,
                                         const FitSettings& settings) {
    LogSpectrum points(density.size());
    for (std::size_t bin = 1; bin < density.size(); ++bin) {
        const double hz = double(bin) * binHz;
        if (hz < settings.lowHz - 1e-9 || hz > settings.highHz + 1e-9)
            continue;
        if (!(density[bin] > 0))
            return {};
        points.add(hz, std::log(hz) * std::numbers::log10e,
                   std::log(double(density[bin])) * std::numbers::log10e);
    }
    if (points.hz.size() < 4)
        return {};

    const std::vector<double> rest = above(points, fitUnderPeaks(points, settings));
    const std::vector<Peak> peaks = fitPeaks(
        points.hz, rest,
        withoutEdgesAndOverlaps(guessPeaks(points.hz, rest, settings), points.hz.front(), points.hz.back()),
        settings);

    LogSpectrum background = points;
    for (const Peak& peak : peaks)
        subtractPeak(points.hz, peak, background.power);
    AperiodicFit fit = fitBackground(background, settings);
    fit.peaks = peaks;

    std::vector<double> model = above(background, fit);
    for (const double residual : model)
        fit.error += std::abs(residual) / double(model.size());
    fit.isPoor = fit.error > settings.maxError;
    std::ranges::transform(points.power, model, model.begin(), std::minus());
    fit.rSquared = std::pow(correlationOf(model, points.power), 2);
    if (!std::isfinite(fit.offset + fit.knee + fit.exponent + fit.rSquared))
        return {};
    return fit;
}

} // namespace nightscore
