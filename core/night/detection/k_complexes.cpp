#include "core/night/detection/eeg.h"

namespace nightscore {

Result<Findings> detectKComplexes(Search& search) {
    using namespace std::chrono_literals;
    constexpr Time backgroundAround = 15s;
    constexpr Time quietBefore = 2s;
    // Both halves must be there, and the negative one leads.
    constexpr float leastTroughShare = 0.4F;
    constexpr float leastPeakShare = 0.2F;
    const auto lead = eegLeadOver(search.recording(), 'F');
    if (!lead)
        return withoutEeg(DetectorKind::kComplexes);
    ASSIGN_OR_RETURN(const Trend activity, readSlowActivity(search, *lead));
    Trend size = activity;
    for (float& value : size.values)
        value = std::abs(value);
    const double least = search.limits().kComplexRise;
    Findings found;
    for (const SlowWave& wave : slowWavesIn(activity)) {
        const auto before = size.within({wave.range.start - quietBefore, wave.range.start});
        const bool hasShape =
            -wave.trough >= leastTroughShare * wave.height() && wave.peak >= leastPeakShare * wave.height();
        if (!hasShape || before.empty() || std::ranges::max(before) > -wave.trough * 2 / 3)
            continue;
        const float background = validQuantileOf(
            size.within({wave.range.start - backgroundAround, wave.range.end + backgroundAround}), 0.5);
        const double rise = wave.height() / std::max<double>(background, lead->resolution());
        if (rise >= least)
            found.events.push_back(proposalOf(EventType::kComplex, wave.range, lead->name,
                                              Tr::tr("%1 times the background").arg(tenthsText(rise)),
                                              confidenceOf(rise, least)));
    }
    return found;
}

} // namespace nightscore
