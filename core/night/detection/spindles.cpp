#include "core/base/common/statistics.h"
#include "core/night/detection/eeg.h"

namespace nightscore {

Result<Findings> detectSpindles(Search& search) {
    const auto lead = eegLeadOver(search.recording(), 'C');
    return lead ? spindlesOn(search, *lead) : withoutEeg(DetectorKind::spindles);
}

Result<Findings> spindlesOn(const Search& search, const Lead& lead) {
    using namespace std::chrono_literals;
    constexpr Time longest = 3s;
    ASSIGN_OR_RETURN(const auto powers, readBandPowers(search, lead, {{11, 17}, {4.5, 30}}, 500ms, 10));
    const Trend sigma = movingMeanOf(powers[0], 300ms);
    const Trend broad = movingMeanOf(powers[1], 300ms);
    const float usual = validQuantileOf(sigma.values, 0.5);
    const DetectionSettings& limits = search.limits();
    // A spindle begins and ends at half the power that it must reach.
    const double edge = usual * limits.spindleRise / 2;
    Findings found;
    for (const TimeRange& run : sigma.runsWhere([edge](float power) { return power > edge; })) {
        const auto values = sigma.within(run);
        const auto peak = std::ranges::max_element(values);
        const double rise = *peak / usual;
        const double sharePercent = 100 * *peak / broad.within(run)[peak - values.begin()];
        if (run.length() < fromSeconds(limits.shortestSpindleSeconds) || run.length() > longest ||
            rise < limits.spindleRise || sharePercent < limits.spindleSharePercent)
            continue;
        found.events.push_back(
            proposalOf(EventType::spindle, run, lead.name,
                       Tr::tr("11–16 Hz at %1 times its usual power").arg(tenthsText(rise)),
                       confidenceOf(rise, limits.spindleRise)));
    }
    return found;
}

} // namespace nightscore
