#include "core/base/statistics.h"
#include "core/detection/eeg.h"

namespace nightscore {
namespace {

using namespace std::chrono_literals;

constexpr double arousalRateHz = 2;
constexpr Time arousalWindow = 1s;
constexpr Time arousalSmoothing = 3500ms;

/// The log of a power over its median of the half minute before.
Trend logRiseOf(Trend power) {
    for (float& value : power.values)
        value = value > 0 ? std::log(value) : NAN;
    const std::vector<float> before = runningQuantile(movingMeanOf(power, arousalSmoothing), 30s, 1s, 0.5);
    std::ranges::transform(power.values, before, power.values.begin(), std::minus());
    return power;
}

/// The shift to fast activity, as a log, in the mean of the leads that are valid.
Result<Trend> readEegShift(const Search& search, const std::vector<Lead>& leads) {
    // Spindles lie between the first two bands. A K-complex raises all three, so the third counts against.
    const std::vector<Band> bands{{16, 30}, {8, 12}, {1, 4}};
    constexpr std::array weights{0.75F, 0.25F, -0.15F};
    std::vector<Trend> shifts;
    for (const Lead& lead : leads) {
        ASSIGN_OR_RETURN(const auto powers,
                         readBandPowers(search, lead, bands, arousalWindow, arousalRateHz));
        Trend shift{lead.name, arousalRateHz, std::vector<float>(powers.front().values.size())};
        for (std::size_t band = 0; band < bands.size(); ++band) {
            const Trend rise = logRiseOf(powers[band]);
            for (std::size_t i = 0; i < rise.values.size(); ++i)
                shift.values[i] += weights[band] * rise.values[i];
        }
        shifts.push_back(std::move(shift));
    }
    Trend mean = shifts.front();
    for (std::size_t i = 0; i < mean.values.size(); ++i) {
        float sum = 0;
        float valid = 0;
        for (const Trend& shift : shifts)
            if (!std::isnan(shift.values[i])) {
                sum += shift.values[i];
                ++valid;
            }
        mean.values[i] = valid > 0 ? sum / valid : NAN;
    }
    return mean;
}

Result<std::optional<Trend>> readChinRise(const Search& search) {
    const auto chin = chinLead(search.recording());
    if (!chin)
        return std::nullopt;
    ASSIGN_OR_RETURN(const auto powers,
                     readBandPowers(search, *chin, {{10, 48}}, arousalWindow, arousalRateHz));
    return logRiseOf(powers.front());
}

Trend supportedByChin(Trend shift, const std::optional<Trend>& chin) {
    constexpr float chinWeight = 0.25F;
    for (std::size_t i = 0; chin && i < shift.values.size(); ++i)
        if (!std::isnan(chin->values[i]))
            shift.values[i] = std::lerp(shift.values[i], chin->values[i], chinWeight);
    return shift;
}

/// True also where the chin is invalid, since it then says nothing against an arousal.
bool chinRisesIn(const Trend& chin, TimeRange range, Time shortest) {
    const float doubled = std::log(2.0F);
    const auto values = chin.within(range);
    const auto raised = std::ranges::count_if(values, [doubled](float rise) { return !(rise < doubled); });
    return chin.timeOf(raised) >= shortest;
}

/// Takes off the ends that only smoothing added.
TimeRange trimmedTo(const Trend& shift, TimeRange range, double edge) {
    const auto values = shift.within(range);
    const auto isRaised = [edge](float value) { return value > edge; };
    const auto first = std::ranges::find_if(values, isRaised) - values.begin();
    const auto afterLast = std::find_if(values.rbegin(), values.rend(), isRaised) - values.rbegin();
    return {range.start + shift.timeOf(first), range.end - shift.timeOf(afterLast)};
}

} // namespace

Result<Findings> detectArousals(Search& search) {
    constexpr double edgeShare = 0.6;
    const std::vector<Lead> leads = detectionEegLeads(search.recording());
    if (leads.empty())
        return withoutEeg(DetectorKind::arousals);
    ASSIGN_OR_RETURN(const Trend eeg, readEegShift(search, leads));
    ASSIGN_OR_RETURN(const auto chin, readChinRise(search));
    if (eeg.validTime() == Time())
        return Findings::withoutChannel(
            Tr::tr("%1 is noisy or flat for most of the recording.").arg(eeg.channel));
    const Trend shift = supportedByChin(eeg, chin);
    const Trend smooth = movingMeanOf(shift, arousalSmoothing);
    const DetectionSettings& limits = search.limits();
    const double least = std::log(limits.arousalRise);
    const double edge = least * edgeShare;
    const Time sleepBefore = fromSeconds(limits.sleepBeforeArousalSeconds);
    Findings found;
    for (const TimeRange& run : smooth.runsWhere([edge](float value) { return value > edge; })) {
        const double peak = std::ranges::max(smooth.within(run));
        const TimeRange range = trimmedTo(shift, run, edge);
        // The chin alone makes no arousal.
        if (peak < least || range.length() < fromSeconds(limits.shortestArousalSeconds) ||
            meanOf(eeg.within(range)) < edge / 2)
            continue;
        // Up to half of a W epoch may still be sleep.
        const bool followsWake =
            search.liesIn({range.start - epochLength / 2, range.start + Time(1)}, {Stage::wake});
        const bool followsArousal =
            !found.events.empty() && range.start - found.events.back().end() < sleepBefore;
        const bool lacksChin = chin && search.stageAt(range.start) == Stage::rem &&
                               !chinRisesIn(*chin, run, fromSeconds(limits.arousalChinSeconds));
        if (range.start < sleepBefore || followsWake || followsArousal || lacksChin)
            continue;
        const QString reason = Tr::tr("fast activity up %1 times, for %2 s")
                                   .arg(tenthsText(std::exp(peak)), tenthsText(toSeconds(range.length())));
        found.events.push_back(
            proposalOf(EventType::arousal, range, eeg.channel, reason, confidenceOf(peak, least)));
    }
    if (!chin && std::ranges::count(search.request().stages, Stage::rem) > 0)
        found.warnings +=
            Tr::tr("There is no chin EMG at 50 Hz or more, so arousals in R rest on the EEG alone.");
    return found;
}

} // namespace nightscore
