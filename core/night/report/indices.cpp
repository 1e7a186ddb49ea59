#include "core/night/report/indices.h"

#include "core/night/detection/limbs.h"
#include "core/night/scoring/overlaps.h"

namespace nightscore {
namespace {

std::vector<Count> breathingCountsOf(const Event& event) {
    using enum Count;
    switch (event.type) {
    case EventType::obstructiveApnea: return {obstructive, obstructiveEvents, apneas};
    case EventType::centralApnea: return {central, centralEvents, apneas};
    case EventType::mixedApnea: return {mixed, obstructiveEvents, apneas};
    case EventType::apnea: return {untypedApneas, apneas};
    case EventType::hypopnea:
        return {hypopneas, event.details.subtype == Subtype::central ? centralEvents : obstructiveEvents};
    default: return {reras};
    }
}

Events ofFamily(const Events& events, Family family) {
    return eventsWhere(events, [family](const Event& event) { return infoOf(event.type).family == family; });
}

/// The events with measured desaturations in place of the scored ones. A scored one stays, with the depth
/// that the signal gives it, where a person has linked it.
Events withMeasuredDesaturations(const Events& events, const Trend* spo2, const Events& scored) {
    std::set<EventId> chosen;
    for (const Event& event : events)
        if (event.details.links.desaturation)
            chosen.insert(*event.details.links.desaturation);
    Events all = spo2 != nullptr ? desaturationEventsOf(standingDesaturations(*spo2, scored), spo2->timeOf(1))
                                 : Events();
    for (Event event : events) {
        if (event.type == EventType::desaturation) {
            if (spo2 == nullptr || !chosen.contains(event.id))
                continue;
            event.details.depthPercent = deepestFallIn(*spo2, event.range()).value_or(Desaturation()).percent;
        }
        all.push_back(event);
    }
    return all;
}

} // namespace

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

Time lengthOf(const TimeSet& time) {
    Time total{};
    for (const TimeRange& range : time.ranges())
        total += range.length();
    return total;
}

SleepEvents::SleepEvents(TimeSet sleep, TimeSet inBed, const Events& events, const Trend* spo2,
                         const DetectionSettings& limits)
    : sleep_(std::move(sleep)), inBed_(std::move(inBed)) {
    const Events counted = countedOnce(events);
    for (const Event& event : ofFamily(counted, Family::oxygen))
        count(Count::desaturations, event);
    countMovements(counted, limits);

    const LinkedEvents linked(withMeasuredDesaturations(counted, spo2, events), limits.linkDelays());
    for (const Event& event : linked.events()) {
        const auto family = infoOf(event.type).family;
        if (family == Family::breathing) {
            countBreathing(event, linked.consequencesOf(event.id));
        } else if (family == Family::arousals) {
            const Event* cause = linked.causeOf(event.id);
            countArousal(event, cause != nullptr ? infoOf(cause->type).family : std::nullopt);
        } else if (family == Family::oxygen) {
            if (linked.causeOf(event.id) != nullptr)
                count(Count::eventDesaturations, event);
            if (const bool isScored = event.id > 0; isScored)
                continue;
            const Consequences fall{.desaturation = event.details.depthPercent};
            if (fall.fallsBy(3))
                count(Count::desaturations3, event);
            if (fall.fallsBy(4))
                count(Count::desaturations4, event);
        }
    }
}

void SleepEvents::count(Count count, const Event& event) {
    const TimeSet& within = event.type == EventType::arousal ? inBed_ : sleep_;
    if (!within.overlaps(event.range()))
        return;
    const TimeRange& first = *std::ranges::upper_bound(within.ranges(), event.onset, {}, &TimeRange::end);
    counted_[count].push_back({.moment = std::max(event.onset, first.start), .event = event});
}

void SleepEvents::countBreathing(const Event& event, const Consequences& consequences) {
    for (const Count own : breathingCountsOf(event))
        count(own, event);
    count(Count::disturbances, event);
    if (!isApneaOrHypopnea(event.type))
        return;
    count(Count::apneasAndHypopneas, event);
    if (event.type == EventType::centralApnea && !consequences.confirmChildsCentralApnea() &&
        sleep_.overlaps(event.range()))
        inconsequent_.push_back(event);

    if (isApnea(event.type) || consequences.confirmHypopnea(3))
        count(Count::byThreePercentRule, event);
    if (isApnea(event.type) || consequences.confirmHypopnea(4))
        count(Count::byFourPercentRule, event);
}

/// A cause that the scorer has named goes before the links.
void SleepEvents::countArousal(const Event& event, std::optional<Family> cause) {
    const Subtype named = event.details.subtype;
    count(Count::arousals, event);
    if (named == Subtype::respiratory || (named == Subtype::none && cause == Family::breathing))
        count(Count::respiratoryArousals, event);
    else if (named == Subtype::limb || (named == Subtype::none && cause == Family::limbs))
        count(Count::limbArousals, event);
    else
        count(Count::otherArousals, event);
}

void SleepEvents::countMovements(const Events& counted, const DetectionSettings& limits) {
    Events ofEitherLeg = ofFamily(counted, Family::limbs);
    // An import may name the leg and no channel.
    for (Event& movement : ofEitherLeg)
        if (const SubtypeInfo* leg = infoOf(movement.type, movement.details.subtype))
            movement.channel = leg->key;
    const Events movements = eventsWhere(joinBilateral(ofEitherLeg, limits), [this](const Event& event) {
        return sleep_.overlaps(event.range());
    });
    for (const Event& movement : movements)
        count(Count::movements, movement);

    const Events periodic = periodicMovements(movements, ofFamily(counted, Family::breathing), limits);
    Events withArousals = ofFamily(counted, Family::arousals);
    withArousals.insert(withArousals.end(), movements.begin(), movements.end());
    sortByOnset(withArousals);
    const Links links(withArousals, limits.linkDelays());
    for (const Event& movement : periodic) {
        count(Count::periodic, movement);
        if (links.arousalOf(movement.id))
            count(Count::periodicWithArousal, movement);
    }
}

Time SleepEvents::sleepTimeIn(const TimeSet& part) const {
    return lengthOf(overlapOf(part, sleep_));
}

std::int64_t SleepEvents::countIn(Count count, const TimeSet& part) const {
    const auto found = counted_.find(count);
    if (found == counted_.end())
        return 0;
    return std::ranges::count_if(found->second,
                                 [&](const Counted& one) { return part.overlaps({one.moment, one.moment}); });
}

std::optional<double> SleepEvents::indexIn(Count count, const TimeSet& part) const {
    const double hours = toSeconds(sleepTimeIn(part)) / 3600;
    return hours > 0 ? std::optional(double(countIn(count, part)) / hours) : std::nullopt;
}

Events SleepEvents::eventsOf(Count count) const {
    return eventsOf(count, TimeSet({TimeRange{{}, maxSpan}}));
}

Events SleepEvents::eventsOf(Count count, const TimeSet& part) const {
    Events events;
    if (const auto found = counted_.find(count); found != counted_.end())
        for (const Counted& one : found->second)
            if (part.overlaps({one.moment, one.moment}))
                events.push_back(one.event);
    return events;
}

} // namespace nightscore
