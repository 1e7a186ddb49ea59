#include "core/night/detection/airflow.h"

namespace nightscore {
namespace {

using namespace std::chrono_literals;

bool isCentralEvent(const Event& event) {
    return event.isConfirmedOrProposed() &&
           (event.type == EventType::centralApnea ||
            (event.type == EventType::hypopnea && event.details.subtype == Subtype::central));
}

/// By onset: those that a person confirmed, and the proposed ones that nobody has decided.
Result<Events> centralEventsOf(Search& search) {
    const Events decided = eventsWhere(search.request().scored, [](const Event& event) {
        return isApneaOrHypopnea(event.type) && (event.isConfirmed() || event.state == EventState::rejected);
    });
    const TimeSet taken(decided);
    Events central = eventsWhere(decided, isCentralEvent);
    ASSIGN_OR_RETURN(const Findings breathing, search.findingsOf(DetectorKind::breathing));
    std::ranges::copy_if(breathing.events, std::back_inserter(central), [&](const Event& event) {
        return isCentralEvent(event) && !taken.overlaps(event.range());
    });
    sortByOnset(central);
    return central;
}

/// Whether the breaths between two events are smaller at both ends than at their largest. After an
/// ordinary central apnea, the first breaths are the largest.
bool waxesAndWanes(const Trend& amplitude, TimeRange between) {
    constexpr float largestEndShare = 0.85F;
    const auto usualIn = [&](TimeRange part) { return validQuantileOf(amplitude.within(part), 0.5); };
    const Time end = between.length() / 5;
    const float largest = validQuantileOf(amplitude.within(between), 0.9);
    return usualIn({between.start, between.start + end}) < largestEndShare * largest &&
           usualIn({between.end - end, between.end}) < largestEndShare * largest;
}

/// Whether some two hours that hold the time have enough central events.
bool isFrequentAround(Time time, const Events& central, const Search& search) {
    constexpr std::chrono::hours span = 2h;
    if (search.recording().duration() < span)
        return false;
    const auto firstFrom = [&](Time start) {
        return std::ranges::lower_bound(central, start, {}, &Event::onset);
    };
    for (auto first = firstFrom(time - span); first != central.end() && first->onset <= time; ++first)
        if (double(firstFrom(first->onset + span) - first) >=
            search.limits().cheyneStokesPerHour * double(span.count()))
            return true;
    return false;
}

} // namespace

Result<Findings> detectCheyneStokes(Search& search) {
    constexpr Time longestCycle = 120s;
    if (leadsWithRole(search.recording(), Role::effort).empty())
        return Findings::withoutChannel(
            Tr::tr("There is no effort channel, so no Cheyne-Stokes breathing is proposed."));
    ASSIGN_OR_RETURN(const Events central, centralEventsOf(search));
    const DetectionSettings& limits = search.limits();
    if (double(central.size()) < limits.cheyneStokesEvents)
        return Findings();
    ASSIGN_OR_RETURN(const Airflow airflow, readAirflow(search));
    if (airflow.hypopneaSensors().empty())
        return Findings();
    const Trend amplitude = bestAmplitudeOf(airflow.hypopneaSensors());
    const auto isCycle = [&](const Event& one, const Event& next) {
        const Time cycle = next.onset - one.onset;
        return cycle >= fromSeconds(limits.cheyneStokesCycleSeconds) && cycle <= longestCycle &&
               waxesAndWanes(amplitude, {one.end(), next.onset});
    };
    Findings found;
    for (auto first = central.begin(); first != central.end();) {
        auto last = first;
        while (last + 1 != central.end() && isCycle(*last, *(last + 1)))
            ++last;
        const std::int64_t cycles = last - first;
        if (double(cycles + 1) >= limits.cheyneStokesEvents) {
            const bool isFrequent = isFrequentAround(first->onset, central, search);
            QString reason = Tr::tr("%1 central events, with a cycle of %2 s")
                                 .arg(cycles + 1)
                                 .arg(std::lround(toSeconds(last->onset - first->onset) / double(cycles)));
            if (!isFrequent)
                reason += "; " + Tr::tr("too few over two hours");
            const double confidence = confidenceOf(double(cycles + 1), limits.cheyneStokesEvents);
            found.events.push_back(proposalOf(EventType::cheyneStokes, {first->onset, last->end()},
                                              amplitude.channel, reason,
                                              isFrequent ? confidence : confidence / 3));
            found.events.back().state = isFrequent ? EventState::proposed : EventState::nearMiss;
        }
        first = last + 1;
    }
    return found;
}

} // namespace nightscore
