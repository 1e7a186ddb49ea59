#include "core/night/detection/limbs.h"

#include "core/night/detection/search.h"

#include <QRegularExpression>

#include <cmath>

namespace nightscore {

namespace {

/// The EMG above its resting level, averaged over 0.15 s.
Trend aboveRest(const Trend& emg) {
    Trend level = emg;
    for (std::size_t i = 1; i + 1 < emg.values.size(); ++i)
        level.values[i] = (emg.values[i - 1] + emg.values[i] + emg.values[i + 1]) / 3;
    constexpr Time around = std::chrono::seconds(30);
    const std::vector<float> rest = runningQuantile(level, around, around, 0.5);
    for (std::size_t i = 0; i < rest.size(); ++i)
        level.values[i] -= rest[i];
    return level;
}

Subtype sideOfLeg(const QString& label) {
    const auto says = [&](const char* pattern) {
        return QString(label).replace('_', ' ').contains(
            QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    const bool left = says(R"(left|links|gauche|\b(l|li|g|lat|lleg|legl|plml|sx)\d?\b)");
    const bool right = says(R"(right|rechts|droit|\b(r|re|d|rat|rleg|legr|plmr|dx)\d?\b)");
    if (left == right)
        return Subtype::none;
    return left ? Subtype::left : Subtype::right;
}

} // namespace

Events findMovements(const Trend& emg, const DetectionSettings& settings) {
    const Trend level = aboveRest(emg);
    const std::vector<float>& values = level.values;
    const std::int64_t quiet = std::lround(settings.movementQuietSeconds * level.rateHz);
    const Time shortest = fromSeconds(settings.shortestMovementSeconds);
    const Time longest = fromSeconds(settings.longestMovementSeconds);
    const Subtype side = sideOfLeg(emg.channel);
    Events movements;
    for (std::int64_t first = 0; first < std::ssize(values); ++first) {
        if (!(values[first] >= settings.movementStartMicrovolts))
            continue;
        std::int64_t end = first + 1;
        for (std::int64_t i = end; i < std::ssize(values) && i - end < quiet; ++i)
            if (values[i] > settings.movementEndMicrovolts)
                end = i + 1;
        const Time length = level.timeOf(end) - level.timeOf(first);
        const float peak = *std::max_element(values.begin() + first, values.begin() + end);
        if (length >= shortest * 0.8 && length <= longest * 1.2) {
            const QString reason =
                Tr::tr("%1 µV above rest, for %2 s").arg(std::lround(peak)).arg(toSeconds(length), 0, 'f', 2);
            const bool meetsRule = length >= shortest && length <= longest;
            const double confidence = confidenceOf(peak, settings.movementStartMicrovolts);
            Event movement = proposalOf(EventType::legMovement, {level.timeOf(first), level.timeOf(end)},
                                        emg.channel, reason, meetsRule ? confidence : confidence / 3);
            movement.state = meetsRule ? EventState::proposed : EventState::nearMiss;
            movement.details.subtype = side;
            movements.push_back(movement);
        }
        first = end;
    }
    return movements;
}

Events joinBilateral(const Events& movements, const DetectionSettings& settings) {
    Events joined;
    for (const Event& movement : movements) {
        const bool joins = !joined.empty() && joined.back().channel != movement.channel &&
                           movement.onset - joined.back().onset < fromSeconds(settings.bilateralSeconds);
        if (joins) {
            joined.back().duration = std::max(joined.back().end(), movement.end()) - joined.back().onset;
            joined.back().details.subtype = Subtype::both;
        } else {
            joined.push_back(movement);
        }
    }
    return joined;
}

Events periodicMovements(const Events& movements, const Events& breathing,
                         const DetectionSettings& settings) {
    const TimeSet nearBreathing(breathing, fromSeconds(settings.breathingMarginSeconds) + Time(1));
    Events periodic;
    Events series;
    const auto closeSeries = [&] {
        if (double(series.size()) >= settings.seriesMovements)
            periodic.insert(periodic.end(), series.begin(), series.end());
        series.clear();
    };
    for (const Event& movement : movements) {
        const Time interval = series.empty() ? maxSpan : movement.onset - series.back().onset;
        // One that follows too soon is passed over, and the interval runs on to the next.
        if (nearBreathing.overlaps(movement.range()) ||
            interval < fromSeconds(settings.shortestIntervalSeconds))
            continue;
        if (interval > fromSeconds(settings.longestIntervalSeconds))
            closeSeries();
        series.push_back(movement);
    }
    closeSeries();
    return periodic;
}

Result<Findings> detectLegMovements(Search& search) {
    std::vector<Lead> legs = leadsWithRole(search.recording(), Role::leg);
    std::erase_if(legs, [](const Lead& leg) { return !leg.isInMicrovolts() || leg.rateHz() < 50; });
    if (legs.empty())
        return Findings::withoutChannel(
            Tr::tr("There is no leg EMG in volts at 50 Hz or more, so no limb movement is proposed."));
    Findings found;
    Events movements;
    for (const Lead& leg : legs) {
        ASSIGN_OR_RETURN(Trend emg, search.read(leg, movementRateHz, Reduction::rectifiedMean, {10, 100}));
        const double flat = leg.resolution() / 100;
        for (const TimeRange& run : emg.runsWhere([flat](float value) { return value < flat; }))
            if (run.length() >= epochLength)
                emg.invalidate(run);
        std::ranges::copy(search.invalidStretchesOf(emg), std::back_inserter(found.events));
        std::ranges::partition_copy(findMovements(emg, search.limits()), std::back_inserter(movements),
                                    std::back_inserter(found.events), &Event::isConfirmedOrProposed);
    }
    sortByOnset(movements);
    std::ranges::copy(joinBilateral(movements, search.limits()), std::back_inserter(found.events));
    return found;
}

} // namespace nightscore
