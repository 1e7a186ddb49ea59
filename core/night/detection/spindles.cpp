#include "core/base/common/statistics.h"
#include "core/night/detection/eeg.h"

namespace nightscore {
namespace {

/// The median of N2 and N3, so that wake and R around them move no threshold. With only a few of those, of
/// all.
float usualSigmaOf(const Search& search, const Trend& sigma) {
    constexpr int fewestEpochs = 10;
    std::vector<float> inNrem;
    const Hypnogram& stages = search.request().stages;
    for (Epoch epoch; epoch < stages.endEpoch(); ++epoch)
        if (isN2OrN3(stages[epoch]))
            std::ranges::copy(sigma.within(rangeOf(epoch)), std::back_inserter(inNrem));
    const float usual =
        std::ranges::count_if(stages, isN2OrN3) >= fewestEpochs ? validQuantileOf(inNrem, 0.5) : NAN;
    return std::isnan(usual) ? validQuantileOf(sigma.values, 0.5) : usual;
}

} // namespace

Result<Findings> detectSpindles(Search& search) {
    const auto lead = eegLeadOver(search.recording(), 'C');
    return lead ? spindlesOn(search, *lead) : withoutEeg(DetectorKind::spindles);
}

Result<Findings> spindlesOn(const Search& search, const Lead& lead) {
    using namespace std::chrono_literals;
    constexpr Time longest = 3s;
    const DetectionSettings& limits = search.limits();
    const DetectionBand band{limits.spindleLowHz, limits.spindleHighHz + 1};
    ASSIGN_OR_RETURN(const auto powers, readBandPowers(search, lead, {band, {4.5, 30}}, 500ms, 10));
    const Trend sigma = movingMeanOf(powers[0], 300ms);
    const Trend broad = movingMeanOf(powers[1], 300ms);
    const float usual = usualSigmaOf(search, sigma);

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
        found.events.push_back(proposalOf(EventType::spindle, run, lead.name,
                                          Tr::tr("%1–%2 Hz at %3 times its usual power")
                                              .arg(limits.spindleLowHz)
                                              .arg(limits.spindleHighHz)
                                              .arg(tenthsText(rise)),
                                          confidenceOf(rise, limits.spindleRise)));
    }
    return found;
}

} // namespace nightscore
