#include "core/night/detection/heart.h"

#include "core/base/common/statistics.h"

namespace nightscore {

namespace {

using namespace std::chrono_literals;

constexpr double qrsRateHz = 100;
constexpr FilterBand qrsBand{.highPassHz = 8, .lowPassHz = 20};

/// The levels that a QRS complex is held against, each second.
struct QrsLevels {
    Trend height;
    Trend noise;
    /// Of the minute around.
    Trend usualNoise;
};

QrsLevels qrsLevelsOf(const Trend& envelope) {
    Trend highest{envelope.channel, 1,
                  std::vector<float>(envelope.values.size() / std::size_t(qrsRateHz), NAN)};
    Trend quiet = highest;
    for (std::int64_t second = 0; second < std::ssize(highest.values); ++second) {
        const Time start = highest.timeOf(second);
        // Two seconds hold a beat at any rate from 30 a minute.
        const auto values = envelope.within({start, start + 2s});
        if (hasInvalid(values))
            continue;
        highest.values[second] = std::ranges::max(values);
        quiet.values[second] =
            quantileOf<float>({values.begin(), values.begin() + std::int64_t(qrsRateHz)}, 0.25);
    }
    QrsLevels levels{.height = highest, .noise = quiet, .usualNoise = quiet};
    levels.usualNoise.values = runningQuantile(quiet, 30s, 31s, 0.5);
    levels.height.values = runningQuantile(highest, 5s, 6s, 0.5);
    levels.noise.values = runningQuantile(quiet, 2s, 3s, 0.5);
    // Neither a pause nor a burst of noise may pull the height far from that of the minute around it.
    const std::vector<float> usual = runningQuantile(highest, 30s, 31s, 0.5);
    for (std::size_t second = 0; second < usual.size(); ++second)
        if (!std::isnan(usual[second]))
            levels.height.values[second] =
                std::clamp(levels.height.values[second], usual[second] / 2, usual[second] * 2);
    return levels;
}

float flatLevelOf(const Lead& lead) {
    return float(lead.resolution() / 100);
}

/// Whether a stretch with no beat is as calm as the lead is between beats, yet not dead flat.
bool isTrulyStill(TimeRange stretch, const Trend& envelope, const QrsLevels& levels, const Lead& lead) {
    constexpr float timesUsualNoise = 3;
    constexpr float shareOfHeight = 0.03F;
    const auto values = envelope.within(stretch);
    const float calm = std::max(timesUsualNoise * validQuantileOf(levels.usualNoise.within(stretch), 0.5),
                                shareOfHeight * validQuantileOf(levels.height.within(stretch), 0.5));
    return validQuantileOf(values, 0.6) <= calm && validQuantileOf(values, 0.2) >= flatLevelOf(lead);
}

std::vector<TimeRange> unreadableEcgIn(const Trend& envelope, const QrsLevels& levels, const Lead& lead) {
    // Noise alone stands under four times over its own quiet level.
    constexpr float leastClarity = 5;
    // Even a heart that stands still leaves some noise on a lead that is connected.
    constexpr Time longestFlat = 2s;
    constexpr Time margin = 1s;
    Trend clarity = levels.height;
    std::ranges::transform(clarity.values, levels.noise.values, clarity.values.begin(), std::divides());
    std::vector<TimeRange> ranges = clarity.runsWhere([](float value) { return !(value >= leastClarity); });
    const float flat = flatLevelOf(lead);
    for (const TimeRange& run : envelope.runsWhere([flat](float value) { return !(value >= flat); }))
        if (run.length() >= longestFlat || hasInvalid(envelope.within(run)))
            ranges.push_back(run);
    for (TimeRange& range : ranges)
        range = {range.start - margin, range.end + margin};
    return TimeSet(ranges).ranges();
}

Result<Heartbeats> heartbeatsIn(const Recording& recording, const Lead& lead, const Progress& progress) {
    constexpr float shareOfHeight = 0.3F;
    constexpr float timesNoise = 3;
    constexpr Time refractory = 200ms;
    constexpr Time latestTWave = 360ms;
    constexpr Time longestUnchecked = 2s;
    ASSIGN_OR_RETURN(Trend envelope,
                     readTrend(recording, lead, qrsRateHz, Reduction::rectifiedMean, qrsBand, progress));
    envelope = movingMeanOf(envelope, 90ms);
    const QrsLevels levels = qrsLevelsOf(envelope);
    Heartbeats found{.channel = lead.name, .unreadable = unreadableEcgIn(envelope, levels, lead)};
    const TimeSet unreadable(found.unreadable);
    const std::vector<float>& values = envelope.values;
    float lastHeight = 0;
    for (std::size_t i = 1; i + 1 < levels.height.values.size() * std::size_t(qrsRateHz); ++i) {
        const std::size_t second = i / std::size_t(qrsRateHz);
        const bool isPeak = values[i] > values[i - 1] && values[i] >= values[i + 1] &&
                            values[i] > shareOfHeight * levels.height.values[second] &&
                            values[i] > timesNoise * levels.noise.values[second];
        if (!isPeak)
            continue;
        const Time time = envelope.timeOf(std::int64_t(i));
        if (values[i] < std::ranges::max(envelope.within({time - refractory, time + refractory})))
            continue;
        const Time sinceLast = found.beats.empty() ? maxSpan : time - found.beats.back();
        const bool isTWave = sinceLast < latestTWave && values[i] < lastHeight / 2;
        if (sinceLast < refractory || isTWave || unreadable.overlaps({time, time}))
            continue;
        found.beats.push_back(time);
        lastHeight = values[i];
    }
    for (std::size_t i = 1; i < found.beats.size(); ++i) {
        const TimeRange between{found.beats[i - 1] + latestTWave, found.beats[i] - refractory};
        if (between.length() > longestUnchecked && !isTrulyStill(between, envelope, levels, lead))
            found.unreadable.push_back(between);
    }
    found.unreadable = TimeSet(found.unreadable).ranges();
    return found;
}

/// From the median of six intervals, which one false or missed beat does not move.
Trend rateOfBeats(const Heartbeats& found, Time span) {
    constexpr std::int64_t eachSide = 3;
    Trend rate{found.channel, 1, std::vector<float>(std::size_t(span / 1s), NAN)};
    const TimeSet unreadable(found.unreadable);
    const std::vector<Time>& beats = found.beats;
    for (std::int64_t beat = 1; beat < std::ssize(beats); ++beat) {
        const TimeRange interval{beats[beat - 1], beats[beat]};
        if (unreadable.overlaps(interval))
            continue;
        std::vector<double> seconds;
        for (std::int64_t other = std::max<std::int64_t>(1, beat - eachSide);
             other < std::min(std::ssize(beats), beat + eachSide); ++other)
            if (!unreadable.overlaps({beats[other - 1], beats[other]}))
                seconds.push_back(toSeconds(beats[other] - beats[other - 1]));
        if (std::ssize(seconds) < eachSide)
            continue;
        rate.fill(interval, float(60 / *medianOf(std::move(seconds))));
    }
    return rate;
}

Result<Trend> readPulse(const Recording& recording, const Lead& lead, const Progress& progress) {
    // Oximeters write 0, 255 or 511 while they have no reading.
    constexpr float slowest = 20;
    constexpr float fastest = 249;
    // A channel that jumps like this holds noise or the pulse wave, and no rate.
    constexpr float largestStep = 40;
    constexpr Time settling = 3s;
    ASSIGN_OR_RETURN(Trend pulse, readTrend(recording, lead, 1, Reduction::middleSample, {}, progress));
    const std::vector<float> read = pulse.values;
    for (std::int64_t i = 0; i < std::ssize(read); ++i) {
        const bool jumps = i > 0 && std::abs(read[i] - read[i - 1]) > largestStep;
        if (read[i] < slowest || read[i] > fastest || jumps)
            pulse.invalidate({pulse.timeOf(i) - settling, pulse.timeOf(i + 1) + settling});
    }
    return pulse;
}

} // namespace

Result<std::optional<Heartbeats>> readHeartbeats(const Recording& recording, const Progress& progress) {
    std::optional<Heartbeats> best;
    for (const Lead& lead : leadsWithRole(recording, Role::ecg)) {
        if (lead.rateHz() < lowestEcgRateHz)
            continue;
        ASSIGN_OR_RETURN(Heartbeats found, heartbeatsIn(recording, lead, progress));
        if (!best || totalLengthOf(found.unreadable) < totalLengthOf(best->unreadable))
            best = std::move(found);
        if (totalLengthOf(best->unreadable) < recording.span() / 4)
            break;
    }
    return best;
}

Result<std::optional<Trend>> heartRateFrom(const Recording& recording,
                                           const std::optional<Heartbeats>& heartbeats,
                                           const Progress& progress) {
    std::optional<Trend> rate;
    if (heartbeats)
        rate = rateOfBeats(*heartbeats, recording.span());
    for (const Lead& lead : leadsWithRole(recording, Role::pulse)) {
        if (rate && rate->validTime() > recording.duration() / 2)
            break;
        ASSIGN_OR_RETURN(Trend pulse, readPulse(recording, lead, progress));
        if (!rate || pulse.validTime() > rate->validTime())
            rate = std::move(pulse);
    }
    return rate;
}

Result<std::optional<Trend>> readHeartRate(const Recording& recording, const Progress& progress) {
    ASSIGN_OR_RETURN(const auto heartbeats, readHeartbeats(recording, progress));
    return heartRateFrom(recording, heartbeats, progress);
}

} // namespace nightscore
