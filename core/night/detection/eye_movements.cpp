#include "core/night/detection/eye_movements.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

using namespace std::chrono_literals;

constexpr Time eyeStep = 200ms;

/// How far the wave moves in the `length` around a value.
float changeAround(const Trend& wave, std::int64_t index, Time length) {
    const auto half = std::int64_t(toSeconds(length) * wave.rateHz / 2);
    return wave.values[std::min(index + half, std::ssize(wave.values) - 1)] -
           wave.values[std::max<std::int64_t>(0, index - half)];
}

/// Each step's size over the background of its epoch. In an epoch that is busier than the night's quiet
/// ones, K-complexes and slow waves mimic the eyes, so its background counts twice.
Trend stepsOverBackgroundOf(const Trend& wave, double resolution) {
    Trend steps = wave;
    for (std::int64_t i = 0; i < std::ssize(wave.values); ++i)
        steps.values[i] = std::abs(changeAround(wave, i, eyeStep));
    std::vector<float> backgrounds;
    for (Epoch epoch; onsetOf(epoch) < wave.timeOf(std::ssize(wave.values)); ++epoch) {
        const float median = validQuantileOf(steps.within(rangeOf(epoch)), 0.5);
        backgrounds.push_back(median > resolution / 10 ? median : NAN);
    }
    const float quiet = validQuantileOf(backgrounds, 0.1);
    for (std::int64_t i = 0; i < std::ssize(steps.values); ++i) {
        const float background = backgrounds[i / std::int64_t(toSeconds(epochLength) * wave.rateHz)];
        steps.values[i] /= background * std::max(1.0F, background / quiet);
    }
    return steps;
}

/// What comes from the brain moves both leads the same way.
bool movesBothAlike(const std::vector<Trend>& eyes, std::int64_t index) {
    constexpr float leastShare = 0.1F;
    if (eyes.size() < 2)
        return false;
    const float ratio = changeAround(eyes[0], index, eyeStep) / changeAround(eyes[1], index, eyeStep);
    return ratio > leastShare && ratio < 1 / leastShare;
}

} // namespace

std::vector<Lead> eyeLeadsOf(const Recording& recording) {
    constexpr double lowestRateHz = 25;
    static const QRegularExpression ofBothEyes(R"(hor|vert|\b[hv]\W?eog|eog\W?[hv]\b)",
                                               QRegularExpression::CaseInsensitiveOption);
    std::vector<Lead> leads = leadsWithRole(recording, Role::eog);
    std::erase_if(leads, [](const Lead& lead) { return lead.rateHz() < lowestRateHz; });
    if (leads.empty())
        return {};
    const Lead& first = leads.front();
    const QString site = first.source.electrodes.active;
    for (const Lead& other : std::span(leads).subspan(1)) {
        const bool isSameEye = !site.isEmpty() && other.source.electrodes.active == site;
        if (!isSameEye && other.unit() == first.unit() &&
            !(first.name + ' ' + other.name).contains(ofBothEyes))
            return {first, other};
    }
    return {first};
}

Result<Findings> eyeMovementsIn(const Search& search, const std::vector<Lead>& leads) {
    // A deflection of half a second covers this share of its way in one step.
    constexpr float leastSharpness = 0.4F;
    constexpr Time reach = 250ms;
    std::vector<Trend> eyes;
    for (const Lead& lead : leads) {
        ASSIGN_OR_RETURN(eyes.emplace_back(), search.readSlowWave(lead, {.highPassHz = 0.3, .lowPassHz = 3}));
    }
    Trend wave = eyes.front();
    if (eyes.size() == 2)
        std::ranges::transform(wave.values, eyes[1].values, wave.values.begin(), std::minus());
    const Trend steps = stepsOverBackgroundOf(wave, leads.front().resolution());
    if (std::ranges::all_of(steps.values, [](float step) { return std::isnan(step); }))
        return Findings::withoutChannel(Tr::tr("%1 is flat, so no eye movement is found.").arg(wave.channel));
    const double least = search.limits().eyeMovementRise;
    Findings found;
    for (std::int64_t i = 0; i < std::ssize(steps.values); ++i) {
        const float rise = steps.values[i];
        if (!(rise >= least))
            continue;
        const TimeRange range{steps.timeOf(i) - reach, steps.timeOf(i) + reach};
        const bool isSharp = std::abs(changeAround(wave, i, eyeStep)) >=
                             leastSharpness * std::abs(changeAround(wave, i, 4 * eyeStep));
        if (!search.recording().isRecorded(range) || rise < std::ranges::max(steps.within(range)) ||
            !isSharp || movesBothAlike(eyes, i))
            continue;
        // The swing back to the baseline belongs to the same movement.
        if (found.events.empty() || found.events.back().end() <= range.start)
            found.events.push_back(proposalOf(EventType::eyeMovement, range, wave.channel,
                                              Tr::tr("%1 times the background").arg(tenthsText(rise)),
                                              confidenceOf(rise, least)));
    }
    return found;
}

Result<Findings> detectEyeMovements(Search& search) {
    const std::vector<Lead> leads = eyeLeadsOf(search.recording());
    if (leads.empty())
        return Findings::withoutChannel(
            Tr::tr("There is no EOG at 25 Hz or more, so no eye movement is found."));
    return eyeMovementsIn(search, leads);
}

} // namespace nightscore
