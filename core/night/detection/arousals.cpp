#include "core/base/common/statistics.h"
#include "core/night/detection/breaths.h"
#include "core/night/detection/eeg.h"
#include "core/night/detection/event_learning.h"

namespace nightscore {
namespace {

using namespace std::chrono_literals;

constexpr double arousalRateHz = 2;
constexpr Time arousalWindow = 1s;
constexpr Time arousalSmoothing = 4500ms;

/// The log of a power, in two parts.
struct LogPower {
    /// Its median of the half minute before.
    Trend background;
    Trend rise;
};

LogPower logPowerOf(Trend power) {
    for (float& value : power.values)
        value = value > 0 ? std::log(value) : NAN;
    const Trend background{power.channel, power.rateHz,
                           runningQuantile(movingMeanOf(power, arousalSmoothing), 30s, 1s, 0.5)};
    std::ranges::transform(power.values, background.values, power.values.begin(), std::minus());
    return {.background = background, .rise = power};
}

/// Logs, in the mean of the leads that are valid.
struct EegActivity {
    /// To fast activity.
    Trend shift;
    /// The background of fast activity, over that of the night's quietest quarter.
    Trend alertness;
    /// The rise at the frequencies of spindles, over that of the bands on both sides.
    Trend spindling;
};

Result<EegActivity> readEegActivity(const Search& search, const std::vector<Lead>& leads) {
    // Spindles lie between alpha and beta. A K-complex raises all three bands, so delta counts against.
    constexpr float betaWeight = 0.75F;
    constexpr float alphaWeight = 0.25F;
    constexpr float deltaWeight = -0.15F;
    std::vector<Trend> shifts;
    std::vector<Trend> alertness;
    std::vector<Trend> spindling;
    for (const Lead& lead : leads) {
        ASSIGN_OR_RETURN(const auto powers,
                         readBandPowers(search, lead, {{16, 30}, {8, 12}, {1, 4}, {12, 15}}, arousalWindow,
                                        arousalRateHz));
        LogPower beta = logPowerOf(powers[0]);
        const Trend alpha = logPowerOf(powers[1]).rise;
        const Trend delta = logPowerOf(powers[2]).rise;
        Trend& shift = shifts.emplace_back(beta.rise);
        Trend& sigma = spindling.emplace_back(logPowerOf(powers[3]).rise);
        const float quiet = validQuantileOf(beta.background.values, 0.25);
        for (std::size_t i = 0; i < shift.values.size(); ++i) {
            shift.values[i] = betaWeight * beta.rise.values[i] + alphaWeight * alpha.values[i] +
                              deltaWeight * delta.values[i];
            beta.background.values[i] -= quiet;
            sigma.values[i] -= std::max(beta.rise.values[i], alpha.values[i]);
        }
        alertness.push_back(std::move(beta.background));
    }
    return EegActivity{.shift = meanOfValid(shifts),
                       .alertness = meanOfValid(alertness),
                       .spindling = meanOfValid(spindling)};
}

/// By the stages, or by the EEG where there are none.
bool followsWake(const Search& search, const Trend& alertness, Time onset) {
    const float tripled = std::log(3.0F);
    if (search.stageAt(onset) == Stage::unscored)
        return validQuantileOf(alertness.within({onset - 1s, onset}), 0.5) > tripled;
    // An arousal counts in the W epoch that it brings about.
    return search.liesIn({std::max(Time(), onset - epochLength), onset + Time(1)}, {Stage::wake});
}

Time timeOver(const Trend& trend, TimeRange range, double level) {
    return trend.timeOf(
        std::ranges::count_if(trend.within(range), [level](float value) { return value > level; }));
}

Result<std::optional<Trend>> readChinRise(const Search& search) {
    const auto chin = chinLead(search.recording());
    if (!chin)
        return std::nullopt;
    ASSIGN_OR_RETURN(const auto powers,
                     readBandPowers(search, *chin, {{10, 48}}, arousalWindow, arousalRateHz));
    return logPowerOf(powers.front()).rise;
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
    return hasInvalid(chin.within(range)) || timeOver(chin, range, std::log(2.0)) >= shortest;
}

/// Takes off the ends that only smoothing added.
TimeRange trimmedTo(const Trend& shift, TimeRange range, double edge) {
    const auto values = shift.within(range);
    const auto isRaised = [edge](float value) { return value > edge; };
    const auto first = std::ranges::find_if(values, isRaised) - values.begin();
    const auto afterLast = std::find_if(values.rbegin(), values.rend(), isRaised) - values.rbegin();
    return {range.start + shift.timeOf(first), range.end - shift.timeOf(afterLast)};
}

std::vector<float> arousalTraitsOf(const Search& search, const EegActivity& activity,
                                   const std::optional<Trend>& chin, TimeRange range, double peak) {
    const auto meanIn = [range](const Trend& trend) { return meanOf(trend.within(range)); };
    std::vector<float> traits;
    for (const double trait : {peak, std::log(toSeconds(range.length())), meanIn(activity.shift),
                               chin ? meanIn(*chin) : 0, meanIn(activity.alertness)})
        traits.push_back(std::isfinite(trait) ? float(std::round(100 * trait) / 100) : 0);
    for (const Stage stage : {Stage::wake, Stage::n3, Stage::rem})
        traits.push_back(search.stageAt(range.start) == stage ? 1 : 0);
    return traits;
}

/// Each where it would leave sleep enough before it and before the next, should it be proposed after all.
void addNearMisses(Events& arousals, const Events& weaker, Time sleepBefore) {
    const TimeSet taken(arousals, sleepBefore);
    Time free{};
    for (Event miss : weaker) {
        if (miss.onset < free || taken.overlaps(miss.range()))
            continue;
        free = miss.end() + sleepBefore;
        miss.state = EventState::nearMiss;
        miss.details.confidence = std::min(miss.details.confidence.value_or(0), mostChanceOfNearMiss);
        arousals.push_back(std::move(miss));
    }
}

} // namespace

Result<Findings> detectArousals(Search& search) {
    constexpr double edgeShare = 0.6;
    const std::vector<Lead> leads = detectionEegLeads(search.recording());
    if (leads.empty())
        return withoutEeg(DetectorKind::arousals);
    ASSIGN_OR_RETURN(const EegActivity activity, readEegActivity(search, leads));
    const Trend& eeg = activity.shift;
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
    Events weaker;
    for (const TimeRange& run : smooth.runsWhere([edge](float value) { return value > edge; })) {
        const double peak = std::ranges::max(smooth.within(run));
        const TimeRange range = trimmedTo(shift, run, edge);
        const bool lasts =
            timeOver(shift, run, std::max(edge, peak / 2)) >= fromSeconds(limits.shortestArousalSeconds);
        const bool isChinAlone = meanOf(eeg.within(range)) < edge / 2;
        if (peak < least * nearMissShare || !lasts || isChinAlone)
            continue;
        const bool followsArousal =
            !found.events.empty() && range.start - found.events.back().end() < sleepBefore;
        const bool lacksChin = chin && search.stageAt(range.start) == Stage::rem &&
                               !chinRisesIn(*chin, run, fromSeconds(limits.arousalChinSeconds));
        if (range.start < sleepBefore || followsWake(search, activity.alertness, range.start) ||
            followsArousal || lacksChin)
            continue;
        const QString reason = Tr::tr("fast activity up %1 times, for %2 s")
                                   .arg(tenthsText(std::exp(peak)), tenthsText(toSeconds(range.length())));
        Event arousal = proposalOf(EventType::arousal, range, eeg.channel, reason, confidenceOf(peak, least));
        arousal.details.traits = arousalTraitsOf(search, activity, chin, range, peak);
        if (peak >= least)
            found.events.push_back(std::move(arousal));
        else if (meanOf(activity.spindling.within(range)) < 0)
            weaker.push_back(std::move(arousal));
    }
    addNearMisses(found.events, weaker, sleepBefore);
    if (!chin && std::ranges::count(search.request().stages, Stage::rem) > 0)
        found.warnings +=
            Tr::tr("There is no chin EMG at 50 Hz or more, so arousals in R rest on the EEG alone.");
    return found;
}

} // namespace nightscore
