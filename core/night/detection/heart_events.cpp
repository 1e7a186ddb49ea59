#include "core/night/detection/search.h"

namespace nightscore {
namespace {

Events sustainedRatesIn(const Trend& rate, const DetectionSettings& limits) {
    Events events;
    const Time shortest = fromSeconds(limits.sustainedRateSeconds);
    const auto add = [&](EventType type, TimeRange run, const QString& reason) {
        if (run.length() > shortest)
            events.push_back(proposalOf(type, run, rate.channel,
                                        reason.arg(std::lround(toSeconds(run.length()))),
                                        confidenceOf(toSeconds(run.length()), limits.sustainedRateSeconds)));
    };
    // Whole beats a minute, or a steady 90 would flicker across its limit.
    for (const TimeRange& run :
         rate.runsWhere([&](float value) { return std::round(value) < limits.bradycardiaPerMinute; }))
        add(EventType::bradycardia, run,
            Tr::tr("down to %1 per minute, for %2 s").arg(std::lround(std::ranges::min(rate.within(run)))));
    for (const TimeRange& run :
         rate.runsWhere([&](float value) { return std::round(value) > limits.tachycardiaPerMinute; }))
        add(EventType::tachycardia, run,
            Tr::tr("up to %1 per minute, for %2 s").arg(std::lround(std::ranges::max(rate.within(run)))));
    return events;
}

Events pausesIn(const Heartbeats& found, const DetectionSettings& limits) {
    // Beside noise, a beat is more often missed than missing.
    constexpr Time cleanAround = std::chrono::seconds(2);
    const TimeSet unreadable(found.unreadable);
    Events pauses;
    for (std::size_t i = 1; i < found.beats.size(); ++i) {
        const TimeRange interval{found.beats[i - 1], found.beats[i]};
        const double seconds = toSeconds(interval.length());
        if (interval.length() > fromSeconds(limits.pauseSeconds) &&
            !unreadable.overlaps({interval.start - cleanAround, interval.end + cleanAround}))
            pauses.push_back(proposalOf(EventType::heartPause, interval, found.channel,
                                        Tr::tr("no beat for %1 s").arg(tenthsText(seconds)),
                                        confidenceOf(seconds, limits.pauseSeconds)));
    }
    return pauses;
}

} // namespace

Result<Findings> detectHeartEvents(Search& search) {
    ASSIGN_OR_RETURN(const auto heartbeats, search.heartbeats());
    ASSIGN_OR_RETURN(auto rate, heartRateFrom(search.recording(), heartbeats, search.progress()));
    if (!rate)
        return Findings::withoutChannel(
            Tr::tr("There is no ECG at 50 Hz or more and no pulse channel, so no heart event is proposed."));
    rate->invalidateArtefacts(search.request().scored);
    Findings found{.events = sustainedRatesIn(*rate, search.limits())};
    if (rate->validTime() < search.recording().duration() / 2)
        found.warnings += Tr::tr("%1 is noisy or flat for most of the recording.").arg(rate->channel);
    if (heartbeats)
        std::ranges::copy(pausesIn(*heartbeats, search.limits()), std::back_inserter(found.events));
    else
        found.warnings += Tr::tr("There is no ECG at 50 Hz or more, so no beat or pause is found.");
    return found;
}

Result<Findings> detectBeats(Search& search) {
    ASSIGN_OR_RETURN(const auto heartbeats, search.heartbeats());
    if (!heartbeats)
        return Findings::withoutChannel(
            Tr::tr("There is no ECG at 50 Hz or more, so no beat or pause is found."));
    Findings found;
    if (totalLengthOf(heartbeats->unreadable) > search.recording().span() / 2)
        found.warnings += Tr::tr("%1 is noisy or flat for most of the recording.").arg(heartbeats->channel);
    for (const Time beat : heartbeats->beats)
        found.events.push_back({.type = EventType::beat, .onset = beat, .channel = heartbeats->channel});
    return found;
}

} // namespace nightscore
