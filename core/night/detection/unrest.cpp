#include "core/night/detection/unrest.h"

#include "core/night/detection/breaths.h"
#include "core/night/detection/search.h"

namespace nightscore {

namespace {

constexpr Time restlessWindow = std::chrono::minutes(20);
constexpr Time shortestLikelyWake = std::chrono::minutes(30);
constexpr Time gaspingTime = std::chrono::seconds(20);

Trend everyNthOf(const Trend& trend, std::size_t step) {
    Trend fewer{trend.channel, trend.rateHz / double(step), {}};
    for (std::size_t i = 0; i < trend.values.size(); i += step)
        fewer.values.push_back(trend.values[i]);
    return fewer;
}

Trend rangeEachSecondOf(const Trend& wave) {
    return everyNthOf(peakToPeakOf(wave), std::size_t(wave.rateHz));
}

/// Each second, the most that any of the waves exceeds its median of the ten minutes around.
Trend largestRiseOf(const std::vector<Trend>& waves) {
    constexpr std::size_t secondsInStep = 5;
    constexpr Time reach = std::chrono::minutes(5);
    Trend largest;
    for (const Trend& wave : waves) {
        const Trend range = rangeEachSecondOf(wave);
        const std::vector<float> usual = runningQuantile(everyNthOf(range, secondsInStep), reach, reach, 0.5);
        largest.values.resize(range.values.size(), NAN);
        for (std::size_t i = 0; i < range.values.size(); ++i)
            largest.values[i] = std::fmax(largest.values[i], range.values[i] / usual[i / secondsInStep]);
    }
    return largest;
}

/// Where the flow is so small that large efforts and gasps are to be expected.
std::vector<TimeRange> lullsOf(const Trend& flow, const DetectionSettings& settings) {
    constexpr float largestShare = 0.4F;
    constexpr Time shortest = std::chrono::seconds(6);
    const Trend range = rangeEachSecondOf(flow);
    const Trend baseline{.values =
                             runningQuantile(range, fromSeconds(settings.baselineSeconds),
                                             std::chrono::seconds(1), settings.baselinePercentile / 100)};
    std::vector<TimeRange> lulls =
        overBaseline(range, baseline).runsWhere([](float share) { return share < largestShare; });
    std::erase_if(lulls, [&](TimeRange lull) { return lull.length() < shortest; });
    return lulls;
}

} // namespace

std::vector<TimeRange> findBodyMovements(const std::vector<Trend>& flows, const std::vector<Trend>& belts,
                                         const DetectionSettings& settings) {
    constexpr float leastOverFlow = 1.5F;
    if (flows.empty() || belts.empty())
        return {};
    Trend rise = largestRiseOf(belts);
    const Trend flowRise = largestRiseOf(flows);
    for (std::size_t i = 0; i < rise.values.size(); ++i)
        if (!(rise.values[i] > leastOverFlow * flowRise.values[i]))
            rise.values[i] = 0;
    for (const Trend& flow : flows)
        for (const TimeRange& lull : lullsOf(flow, settings))
            rise.fill({lull.start, lull.end + gaspingTime}, 0);
    return rise.runsWhere([&](float value) { return value > settings.beltMovementRise; });
}

Trend restlessnessOf(const std::vector<TimeRange>& movements, Time span) {
    Trend moving{.values = std::vector<float>(std::size_t(toSeconds(span)))};
    for (const TimeRange& movement : movements)
        moving.fill(movement, 1);
    return movingMeanOf(moving, restlessWindow);
}

Events proposeUnrest(const std::vector<TimeRange>& movements, const Trend& restlessness,
                     const DetectionSettings& settings) {
    constexpr std::int64_t fewestMovements = 3;
    Events stretches;
    for (const TimeRange& run :
         restlessness.runsWhere([&](float share) { return 100 * share > settings.restlessPercent; })) {
        const auto first = std::ranges::lower_bound(movements, run.start, {}, &TimeRange::start);
        const auto end = std::ranges::lower_bound(movements, run.end, {}, &TimeRange::start);
        if (end - first < fewestMovements)
            continue;
        const TimeRange range{first->start, std::prev(end)->end};
        const double percent = 100 * toSeconds(totalLengthOf({first, end})) / toSeconds(range.length());
        Event& stretch = stretches.emplace_back(proposalOf(EventType::artefact, range, {},
                                                           Tr::tr("%1 movements").arg(end - first),
                                                           confidenceOf(percent, settings.restlessPercent)));
        stretch.details.subtype = range.length() >= shortestLikelyWake ? Subtype::wake : Subtype::restless;
    }
    return stretches;
}

} // namespace nightscore
