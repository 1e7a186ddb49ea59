#include "core/night/detection/eeg.h"

namespace nightscore {

Result<Findings> detectSlowWaves(Search& search) {
    const auto lead = eegLeadOver(search.recording(), 'F');
    if (!lead)
        return withoutEeg(DetectorKind::slowWaves);
    if (!lead->isInMicrovolts())
        return Findings::withoutChannel(
            Tr::tr("%1 is not in volts, so slow waves cannot be measured.").arg(lead->name));
    ASSIGN_OR_RETURN(const Trend activity, readSlowActivity(search, *lead));
    const double least = search.limits().slowWaveMicrovolts;
    Findings found;
    for (const SlowWave& wave : slowWavesIn(activity))
        if (wave.height() > least)
            found.events.push_back(
                proposalOf(EventType::slowWave, wave.range, lead->name,
                           Tr::tr("%1 µV from peak to peak").arg(std::lround(wave.height())),
                           confidenceOf(wave.height(), least)));
    return found;
}

} // namespace nightscore
