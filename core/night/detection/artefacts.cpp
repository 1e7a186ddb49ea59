#include "core/base/common/statistics.h"
#include "core/night/detection/eeg.h"

namespace nightscore {
namespace {

using namespace std::chrono_literals;

Event artefactOf(Subtype subtype, TimeRange range, const QString& channel, const QString& reason,
                 double confidence) {
    Event event = proposalOf(EventType::artefact, range, channel, reason, confidence);
    event.details.subtype = subtype;
    return event;
}

/// The smaller of the rises of slow and of muscle activity: sleep raises only one, and an arousal the other.
Result<Trend> readMovementRise(const Search& search, const Lead& lead) {
    ASSIGN_OR_RETURN(const auto powers, readBandPowers(search, lead, {{1, 4}, {20, 45}}, 1s, 1));
    const float usualSlow = validQuantileOf(powers[0].values, 0.5);
    const float usualFast = validQuantileOf(powers[1].values, 0.5);
    Trend rise = powers[0];
    for (std::size_t i = 0; i < rise.values.size(); ++i)
        rise.values[i] = std::min(powers[0].values[i] / usualSlow, powers[1].values[i] / usualFast);
    return rise;
}

/// One event for all the leads that a movement shakes, which then names no channel.
Events movementArtefactsIn(const std::vector<Trend>& rises, double least) {
    constexpr Time bridged = 3s;
    constexpr Time shortest = 2s;
    std::vector<TimeRange> runs;
    for (const Trend& rise : rises)
        for (const TimeRange& run : rise.runsWhere([least](float value) { return value >= least; }))
            if (run.length() >= shortest)
                runs.push_back({run.start, run.end + bridged});
    const TimeSet joined(runs);
    Events movements;
    for (TimeRange range : joined.ranges()) {
        range.end -= bridged;
        QStringList shaken;
        float highest = 0;
        for (const Trend& rise : rises) {
            const float peak = validQuantileOf(rise.within(range), 1);
            highest = std::fmax(highest, peak);
            if (peak >= least)
                shaken += rise.channel;
        }
        movements.push_back(
            artefactOf(Subtype::movement, range, shaken.size() == 1 ? shaken.front() : QString(),
                       Tr::tr("slow and muscle activity up %1 times").arg(std::lround(highest)),
                       confidenceOf(highest, least)));
    }
    return movements;
}

/// A jump within 40 ms, out of a calm trace, to a level that holds for a moment.
Events popsIn(const Trend& eeg, const TimeSet& movements, double least) {
    constexpr std::int64_t held = 5;
    const std::span values(eeg.values);
    Events pops;
    for (std::int64_t i = 2 * held; i + held + 1 < std::ssize(values); ++i) {
        const double jump = std::abs(values[i + 1] - values[i - 1]);
        if (!(jump >= least))
            continue;
        const auto before = values.subspan(i - 2 * held, 2 * held);
        const auto [lowest, highest] = std::ranges::minmax(before);
        const double shift = std::abs(meanOf(values.subspan(i + 1, held)) - meanOf(before));
        const TimeRange range{eeg.timeOf(i - held),
                              std::min(eeg.timeOf(i) + 1s, eeg.timeOf(std::ssize(values)))};
        const bool isNew = pops.empty() || pops.back().end() <= range.start;
        if (highest - lowest < jump / 2 && shift > jump / 2 && isNew && !movements.overlaps(range))
            pops.push_back(artefactOf(Subtype::electrodePop, range, eeg.channel,
                                      Tr::tr("a jump of %1 µV").arg(std::lround(jump)),
                                      confidenceOf(jump, least)));
    }
    return pops;
}

/// A sway under 0.5 Hz that lasts, and is larger than the waves that ride on it.
Events sweatIn(const Trend& eeg, const TimeSet& movements, double least) {
    constexpr Time shortest = 15s;
    // A sine wave's height from peak to peak, in standard deviations.
    const double heightInDeviations = std::sqrt(8.0);
    Trend sway = eeg;
    ZeroPhaseFilter({.highPassHz = 0.05, .lowPassHz = 0.4}, eeg.rateHz).apply(sway.values);
    Trend height{eeg.channel, 0.2, {}};
    for (Time start{}; start + 5s <= eeg.timeOf(std::ssize(eeg.values)); start += 5s) {
        const double slow = varianceOf(sway.within({start, start + 5s}));
        const bool dominates = slow > varianceOf(eeg.within({start, start + 5s})) / 2;
        height.values.push_back(dominates ? float(heightInDeviations * std::sqrt(slow)) : 0);
    }
    Events sweat;
    // Five seconds may hold only a part of a sway.
    for (const TimeRange& run : height.runsWhere([least](float value) { return value >= least / 4; })) {
        const double microvolts = heightInDeviations * std::sqrt(varianceOf(sway.within(run)));
        if (run.length() >= shortest && microvolts >= least && !movements.overlaps(run))
            sweat.push_back(artefactOf(Subtype::sweat, run, eeg.channel,
                                       Tr::tr("a slow sway of %1 µV").arg(std::lround(microvolts)),
                                       confidenceOf(microvolts, least)));
    }
    return sweat;
}

} // namespace

Result<Findings> detectArtefacts(Search& search) {
    const std::vector<Lead> leads = detectionEegLeads(search.recording());
    if (leads.empty())
        return withoutEeg(DetectorKind::artefacts);
    std::vector<Trend> rises;
    for (const Lead& lead : leads) {
        ASSIGN_OR_RETURN(rises.emplace_back(), readMovementRise(search, lead));
    }
    const DetectionSettings& limits = search.limits();
    Findings found{.events = movementArtefactsIn(rises, limits.movementArtefactRise)};
    const TimeSet movements(found.events, 1s);
    for (const Lead& lead : leads) {
        if (!lead.isInMicrovolts()) {
            found.warnings +=
                Tr::tr("%1 is not in volts, so electrode pops and sweat cannot be measured.").arg(lead.name);
            continue;
        }
        ASSIGN_OR_RETURN(const Trend eeg, search.read(lead, lowestEegRateHz, Reduction::mean));
        std::ranges::copy(popsIn(eeg, movements, limits.popMicrovolts), std::back_inserter(found.events));
        std::ranges::copy(sweatIn(eeg, movements, limits.sweatMicrovolts), std::back_inserter(found.events));
    }
    return found;
}

} // namespace nightscore
