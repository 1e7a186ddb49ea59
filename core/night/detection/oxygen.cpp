#include "core/night/detection/oxygen.h"

#include "core/base/common/propagate.h"
#include "core/night/detection/search.h"

#include <cmath>

namespace nightscore {

namespace {

/// NaN for each reading that blood cannot give.
Trend possibleOxygenOf(const Trend& spo2) {
    constexpr float highest = 100.5F;
    constexpr float lowest = 20;
    // Under this a probe's fault is likelier than the patient's, unless the readings came down step by step.
    constexpr float doubtful = 50;
    constexpr float largestGradualStep = 8;
    constexpr float dropOut = 25;
    Trend possible = spo2;
    float previous = NAN;
    float lastPossible = NAN;
    for (float& value : possible.values) {
        const bool isGradual = std::abs(value - previous) <= largestGradualStep;
        // Over a gap in the recording, the level may really have changed.
        if (std::isnan(value))
            lastPossible = NAN;
        else if (value > highest || value < lowest || (value < doubtful && !isGradual) ||
                 lastPossible - value > dropOut)
            value = NAN;
        else
            lastPossible = value;
        previous = value;
    }
    // A slide that ends in nothing was a probe coming off.
    for (const TimeRange& run : spo2.runsWhere([](float value) { return value < doubtful; }))
        if (hasInvalid(possible.within(run)))
            possible.invalidate(run);
    return possible;
}

} // namespace

Result<std::optional<Trend>> readOxygen(const Recording& recording, const Progress& progress) {
    std::optional<Trend> best;
    for (const Lead& lead : leadsWithRole(recording, Role::spo2)) {
        ASSIGN_OR_RETURN(Trend spo2, readTrend(recording, lead, 1, Reduction::middleSample, {}, progress));
        // Sixteen bits put a reading of 90 at 89.998, which would count as under 90.
        for (float& value : spo2.values)
            value = std::round(value * 10) / 10;
        invalidateImpossibleOxygen(spo2);
        if (!best || spo2.validTime() > 2 * best->validTime())
            best = std::move(spo2);
    }
    return best;
}

void invalidateImpossibleOxygen(Trend& spo2) {
    constexpr Time settling = std::chrono::seconds(3);
    constexpr Time shortestReading = std::chrono::seconds(5);
    const Trend read = spo2;
    const Trend possible = possibleOxygenOf(read);
    for (std::int64_t i = 0; i < std::ssize(read.values); ++i)
        if (std::isnan(possible.values[i]) && !std::isnan(read.values[i]))
            spo2.invalidate({read.timeOf(i) - settling, read.timeOf(i + 1) + settling});
    // Noise falls into the possible range now and then.
    for (const TimeRange& run : spo2.runsWhere([](float value) { return !std::isnan(value); }))
        if (run.length() < shortestReading && run.length() < read.timeOf(std::ssize(read.values)))
            spo2.invalidate(run);
}

bool Desaturation::reaches(double wanted) const {
    return percent > wanted - 0.01;
}

Trend withoutFlicker(Trend spo2) {
    constexpr float largestFlicker = 1.01F;
    std::vector<float>& values = spo2.values;
    for (std::size_t i = 1; i + 1 < values.size(); ++i)
        if (values[i - 1] == values[i + 1] && std::abs(values[i] - values[i - 1]) < largestFlicker)
            values[i] = values[i - 1];
    return spo2;
}

std::vector<Desaturation> findDesaturations(const Trend& spo2) {
    constexpr float leastFall = 1.99F;
    // A flicker of one point does not end a fall, but a plateau does.
    constexpr float recovery = 1.5F;
    const auto plateau = std::int64_t(30 * spo2.rateHz);
    const std::vector<float> values = withoutFlicker(spo2).values;
    std::vector<Desaturation> found;
    std::int64_t peak = 0;
    std::int64_t nadir = 0;
    for (std::int64_t i = 1; i <= std::ssize(values); ++i) {
        const float value = i < std::ssize(values) ? values[i] : NAN;
        if (value < values[nadir]) {
            nadir = i;
            continue;
        }
        const bool goesOn = value < values[peak] && value < values[nadir] + recovery && i - nadir < plateau;
        if (goesOn)
            continue;
        if (values[peak] - values[nadir] >= leastFall)
            found.push_back(
                {{spo2.timeOf(peak), spo2.timeOf(nadir + 1)}, values[peak] - values[nadir], values[nadir]});
        peak = nadir = i;
    }
    return found;
}

std::vector<Desaturation> standingDesaturations(const Trend& spo2, const Events& scored) {
    const TimeSet deleted(eventsWhere(scored, [](const Event& event) {
        return event.type == EventType::desaturation && event.isMeasured() &&
               event.state == EventState::rejected;
    }));
    std::vector<Desaturation> falls = findDesaturations(spo2);
    std::erase_if(falls, [&](const Desaturation& one) { return deleted.overlaps(one.fall); });
    return falls;
}

double areaOfFalls(const Trend& spo2, const Events& falls) {
    // What is not made good by then is a new level.
    constexpr Time longestRecovery = std::chrono::seconds(60);
    const Trend steady = withoutFlicker(spo2);
    double area = 0;
    for (auto fall = falls.begin(); fall != falls.end(); ++fall) {
        const Time next = fall + 1 != falls.end() ? (fall + 1)->onset : maxSpan;
        const float level = validQuantileOf(steady.within(fall->range()), 1);
        const auto values = steady.within({fall->onset, std::min(next, fall->end() + longestRecovery)});
        const std::size_t falling = steady.within(fall->range()).size();
        for (std::size_t i = 0; i < values.size() && (i < falling || values[i] < level); ++i)
            area += std::fmax(0.0F, level - values[i]);
    }
    return area / steady.rateHz / 60;
}

std::optional<Desaturation> deepestFallIn(const Trend& spo2, TimeRange range) {
    // A hand places the edges a little late or early.
    constexpr Time slack = std::chrono::seconds(2);
    std::optional<Desaturation> deepest;
    float highest = 0;
    for (const float value : spo2.within({range.start - slack, range.end + slack})) {
        highest = std::fmax(highest, value);
        if (!std::isnan(value) && (!deepest || highest - value > deepest->percent))
            deepest = {range, highest - value, value};
    }
    return deepest;
}

Result<Findings> detectDesaturations(Search& search) {
    ASSIGN_OR_RETURN(auto spo2, readOxygen(search.recording(), search.progress()));
    if (!spo2)
        return Findings::withoutChannel(Tr::tr(
            "There is no SpO2 channel, so no desaturation is proposed, and a hypopnea needs an arousal."));
    Findings found{.events = search.invalidStretchesOf(*spo2), .hadChannel = spo2->validTime() > Time()};
    if (!found.hadChannel)
        found.warnings +=
            Tr::tr("%1 holds no usable SpO2, so no desaturation is proposed.").arg(spo2->channel);
    spo2->invalidateArtefacts(search.request().scored);
    const double least = search.limits().desaturationPercent;
    for (const Desaturation& one : findDesaturations(*spo2)) {
        if (!one.reaches(least))
            continue;
        Event event = proposalOf(EventType::desaturation, one.fall, spo2->channel,
                                 Tr::tr("SpO2 down %1%").arg(tenthsText(one.percent)),
                                 confidenceOf(one.percent, least));
        event.details.depthPercent = std::round(one.percent * 10) / 10;
        event.details.nadirPercent = std::round(one.nadirPercent * 10) / 10;
        found.events.push_back(event);
    }
    return found;
}

} // namespace nightscore
