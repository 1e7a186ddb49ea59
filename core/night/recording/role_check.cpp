#include "core/night/recording/role_check.h"

#include "core/base/common/statistics.h"

#include <numbers>

namespace nightscore {
namespace {

constexpr double probeSeconds = 10;

/// A few seconds of a signal.
struct Probe {
    double mean = 0;
    double spread = 0;
    /// How often it swings through its mean and back.
    double cyclesPerSecond = 0;
    double kurtosis = 0;
    /// The spread of its steps from sample to sample, as the frequency of a sine that has the same.
    double typicalHz = 0;

    static Probe of(const std::vector<float>& samples, double rateHz) {
        Probe probe{.mean = meanOf(samples), .spread = std::sqrt(varianceOf(samples))};
        double steps = 0;
        bool isAbove = samples.front() > probe.mean;
        for (std::size_t i = 1; i < samples.size(); ++i) {
            const double score = (samples[i] - probe.mean) / probe.spread;
            probe.kurtosis += score * score * score * score / double(samples.size());
            steps += std::pow(double(samples[i] - samples[i - 1]), 2) / double(samples.size());
            // Half a spread beyond the mean, so that noise on a slow wave does not count.
            if (std::abs(score) > 0.5 && std::exchange(isAbove, score > 0) != (score > 0))
                probe.cyclesPerSecond += 0.5 / probeSeconds;
        }
        probe.typicalHz = std::sqrt(steps) / probe.spread * rateHz / (2 * std::numbers::pi);
        return probe;
    }
};

QString looksOf(const Probe& probe, Role role) {
    // A reading changes slowly and little, and a wave swings with each beat.
    const bool swings = probe.cyclesPerSecond > 0.5 && probe.spread > 0.15 * std::abs(probe.mean);
    constexpr double spikyKurtosis = 12;
    constexpr double fastestBreathingHz = 0.8;
    constexpr double fastestBeatHz = 3;
    if (role == Role::spo2 || role == Role::pulse)
        return swings ? Tr::tr("a waveform, and no reading") : QString();
    if (role != Role::eeg)
        return {};
    if (probe.kurtosis > spikyKurtosis && probe.cyclesPerSecond > 0.5 &&
        probe.cyclesPerSecond < fastestBeatHz)
        return Tr::tr("an ECG");
    const bool isSlowAndSmooth = probe.typicalHz < fastestBreathingHz && probe.cyclesPerSecond > 0.15;
    return isSlowAndSmooth ? Tr::tr("breathing") : QString();
}

} // namespace

Result<QString> contradictionOf(const Recording& recording, const Channel& channel) {
    constexpr std::int64_t probes = 5;
    constexpr double lowestRateHz = 8;
    constexpr double highestRateHz = 2100;
    const bool isJudged =
        channel.role == Role::eeg || channel.role == Role::spo2 || channel.role == Role::pulse;
    const double seconds = toSeconds(recording.span());
    if (!isJudged || channel.rateHz < lowestRateHz || channel.rateHz > highestRateHz ||
        seconds < probes * probeSeconds)
        return QString();
    std::map<QString, int> votes;
    for (std::int64_t probe = 0; probe < probes; ++probe) {
        const double start = (seconds - probeSeconds) * (double(probe) + 0.5) / probes;
        ASSIGN_OR_RETURN(const auto samples, recording.read(channel, {std::llround(start * channel.rateHz)},
                                                            std::llround(probeSeconds * channel.rateHz)));
        // The variance is NaN in a gap. One odd stretch is an artefact, so all but one must agree.
        const QString looks =
            varianceOf(samples) > 0 ? looksOf(Probe::of(samples, channel.rateHz), channel.role) : QString();
        if (++votes[looks] == probes - 1 || (looks.isEmpty() && votes[looks] > 1))
            return looks;
    }
    return QString();
}

} // namespace nightscore
