#include "core/night/detection/search.h"

namespace nightscore {
namespace {

using namespace std::chrono_literals;

/// A microphone, or else nasal pressure that is fast enough to carry the vibration.
std::optional<Lead> snoreLeadOf(const Recording& recording) {
    for (const auto& [role, lowestRateHz] : {std::pair(Role::snore, 50), std::pair(Role::nasalPressure, 100)})
        for (const Lead& lead : leadsWithRole(recording, role))
            if (lead.rateHz() >= lowestRateHz)
                return lead;
    return {};
}

/// The sound over its level between breaths.
Result<Trend> readLoudness(const Search& search, const Lead& lead) {
    const double lowestHz = lead.source.role == Role::snore ? 10 : 30;
    ASSIGN_OR_RETURN(Trend sound, search.read(lead, 10, Reduction::rectifiedMean, {.highPassHz = lowestHz}));
    sound = movingMeanOf(sound, 300ms);
    const std::vector<float> quiet = runningQuantile(sound, 30s, 30s, 0.3);
    for (std::size_t i = 0; i < quiet.size(); ++i)
        sound.values[i] /= std::max(quiet[i], float(lead.resolution()));
    return sound;
}

} // namespace

Result<Findings> detectSnoring(Search& search) {
    constexpr Time shortestBurst = 400ms;
    constexpr Time longestBurst = 3s;
    constexpr Time shortestBreath = 2s;
    constexpr Time longestBreath = 8s;
    const auto lead = snoreLeadOf(search.recording());
    if (!lead)
        return Findings::withoutChannel(
            Tr::tr("There is no snore channel at 50 Hz or more and no nasal pressure at "
                   "100 Hz or more, so no snoring is proposed."));
    ASSIGN_OR_RETURN(const Trend loudness, readLoudness(search, *lead));
    // Else a dead microphone would say that there was no snoring.
    if (!(validQuantileOf(loudness.values, 1) > 1))
        return Findings::withoutChannel(
            Tr::tr("%1 is noisy or flat for most of the recording.").arg(lead->name));
    const DetectionSettings& limits = search.limits();
    std::vector<std::vector<TimeRange>> trains;
    for (const TimeRange& burst :
         loudness.runsWhere([&](float value) { return value >= limits.snoreRise; })) {
        const Time interval = trains.empty() ? maxSpan : burst.start - trains.back().back().start;
        if (burst.length() < shortestBurst || burst.length() > longestBurst || interval < shortestBreath)
            continue;
        if (interval > longestBreath)
            trains.emplace_back();
        trains.back().push_back(burst);
    }
    Findings found;
    for (const std::vector<TimeRange>& train : trains)
        if (double(train.size()) >= limits.snoreBreaths)
            found.events.push_back(proposalOf(EventType::snoring, {train.front().start, train.back().end},
                                              lead->name,
                                              Tr::tr("bursts in %1 breaths in a row").arg(train.size()),
                                              confidenceOf(double(train.size()), limits.snoreBreaths)));
    return found;
}

} // namespace nightscore
