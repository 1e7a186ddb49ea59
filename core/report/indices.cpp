#include "core/report/indices.h"

#include "core/detection/limbs.h"
#include "core/detection/oxygen.h"

#include <cmath>

namespace nightscore {

namespace {

std::vector<Count> countsOf(EventType type) {
    using enum Count;
    switch (type) {
    case EventType::obstructiveApnea: return {obstructive, apneas, apneasAndHypopneas, disturbances};
    case EventType::centralApnea: return {central, apneas, apneasAndHypopneas, disturbances};
    case EventType::mixedApnea: return {mixed, apneas, apneasAndHypopneas, disturbances};
    case EventType::apnea: return {apneas, apneasAndHypopneas, disturbances};
    case EventType::hypopnea: return {hypopneas, apneasAndHypopneas, disturbances};
    case EventType::rera: return {disturbances};
    case EventType::desaturation: return {desaturations};
    case EventType::arousal: return {arousals};
    default: return {};
    }
}

} // namespace

Completeness completenessOf(Family family, const Events& events, const ScoringOptions& options) {
    if (options.scored.contains(family))
        return Completeness::scored;
    const auto isProposed = [family](const Event& event) {
        return infoOf(event.type).family == family && event.state == EventState::proposed;
    };
    return std::ranges::any_of(events, isProposed) ? Completeness::proposed : Completeness::notScored;
}

TimeSet timeInStages(const Hypnogram& hypnogram, EpochRange within,
                     const std::function<bool(Stage)>& wanted) {
    std::vector<TimeRange> ranges;
    for (Epoch epoch = within.first; epoch < within.end; ++epoch)
        if (wanted(hypnogram[epoch]))
            ranges.push_back(rangeOf(epoch));
    return TimeSet(std::move(ranges));
}

TimeSet overlapOf(const TimeSet& a, const TimeSet& b) {
    std::vector<TimeRange> shared;
    for (const TimeRange& range : a.ranges())
        for (auto other = std::ranges::upper_bound(b.ranges(), range.start, {}, &TimeRange::end);
             other != b.ranges().end() && other->start < range.end; ++other)
            shared.push_back({std::max(range.start, other->start), std::min(range.end, other->end)});
    return TimeSet(std::move(shared));
}

SleepEvents::SleepEvents(const Hypnogram& hypnogram, EpochRange inBed, const Events& events,
                         const Trend* spo2, const DetectionSettings& settings)
    : sleep_(timeInStages(hypnogram, inBed, isSleep)), spo2_(spo2) {
    const Events confirmed =
        eventsWhere(events, [](const Event& event) { return event.state == EventState::confirmed; });
    for (const Event& event : confirmed) {
        for (const Count count : countsOf(event.type))
            note(count, event);
        if (event.type == EventType::desaturation && spo2_ != nullptr)
            noteDesaturation(event);
    }
    noteMovements(confirmed, settings);
}

void SleepEvents::note(Count count, const Event& event) {
    if (sleep_.overlaps(event.range()))
        moments_[count].push_back(std::max(
            event.onset, std::ranges::upper_bound(sleep_.ranges(), event.onset, {}, &TimeRange::end)->start));
}

void SleepEvents::noteDesaturation(const Event& event) {
    const Desaturation fall = deepestFallIn(*spo2_, event.range()).value_or(Desaturation());
    if (fall.reaches(3))
        note(Count::desaturations3, event);
    if (fall.reaches(4))
        note(Count::desaturations4, event);
}

void SleepEvents::noteMovements(const Events& confirmed, const DetectionSettings& settings) {
    const auto ofFamily = [&](Family family) {
        return eventsWhere(confirmed,
                           [family](const Event& event) { return infoOf(event.type).family == family; });
    };
    const Events movements = joinBilateral(ofFamily(Family::limbs), settings);
    for (const Event& movement : movements)
        note(Count::movements, movement);
    const TimeSet nearArousal(ofFamily(Family::arousals), std::chrono::milliseconds(500));
    for (const Event& movement : periodicMovements(movements, ofFamily(Family::breathing), settings)) {
        note(Count::periodic, movement);
        if (nearArousal.overlaps(movement.range()))
            note(Count::periodicWithArousal, movement);
    }
}

Time SleepEvents::sleepTimeIn(const TimeSet& part) const {
    const TimeSet shared = overlapOf(part, sleep_);
    Time total{};
    for (const TimeRange& range : shared.ranges())
        total += range.length();
    return total;
}

std::optional<std::int64_t> SleepEvents::countIn(Count count, const TimeSet& part) const {
    if (spo2_ == nullptr && (count == Count::desaturations3 || count == Count::desaturations4))
        return {};
    const auto found = moments_.find(count);
    return found == moments_.end() ? 0 : std::ranges::count_if(found->second, [&](Time moment) {
        return part.overlaps({moment, moment});
    });
}

std::optional<double> SleepEvents::indexIn(Count count, const TimeSet& part) const {
    const auto events = countIn(count, part);
    const double hours = toSeconds(sleepTimeIn(part)) / 3600;
    return events && hours > 0 ? std::optional(double(*events) / hours) : std::nullopt;
}

std::optional<OxygenSummary> SleepEvents::oxygenIn(const TimeSet& part) const {
    if (spo2_ == nullptr)
        return {};
    OxygenSummary summary{.lowest = 100};
    double valid = 0;
    const Time step = spo2_->timeOf(1);
    const TimeSet shared = overlapOf(part, sleep_);
    for (const TimeRange& range : shared.ranges())
        for (const float value : spo2_->within(range)) {
            if (std::isnan(value))
                continue;
            summary.mean += (value - summary.mean) / ++valid;
            summary.lowest = std::min<double>(summary.lowest, value);
            summary.under90 += value < 90 ? step : Time();
            summary.under88 += value < 88 ? step : Time();
        }
    return valid > 0 ? std::optional(summary) : std::nullopt;
}

} // namespace nightscore
