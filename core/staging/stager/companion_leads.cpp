#include "core/staging/stager/companion_leads.h"

#include "core/base/common/statistics.h"
#include "core/night/detection/eeg.h"
#include "core/night/detection/evidence.h"
#include "core/night/detection/eye_movements.h"
#include "core/staging/stager/quality.h"

#include <numbers>

namespace nightscore {
namespace {

constexpr double lowestEogRateHz = 32;
constexpr std::size_t eogBands = 4;
constexpr std::size_t firstEogColumn = companionColumn("eog_delta");
constexpr std::size_t firstOccipitalColumn = companionColumn("occipital_delta");
constexpr std::size_t chinBurstsColumn = companionColumn("chin_bursts");

/// One lead's columns, before they are taken.
struct Candidate {
    Lead lead;
    PerEpoch<Quality> quality;
    std::vector<PerEpoch<float>> columns;

    std::int64_t goodEpochs() const { return std::ranges::count(quality, Quality::good); }
    std::int64_t failedEpochs() const {
        return std::ssize(quality) - goodEpochs() - std::ranges::count(quality, Quality::gap);
    }
};

Candidate unmeasured(const Recording& recording, const Lead& lead, std::size_t columns) {
    const std::int64_t epochs = recording.epochCount();
    return {.lead = lead,
            .quality = PerEpoch<Quality>(epochs, Quality::gap),
            .columns = std::vector(columns, PerEpoch<float>(epochs, NAN))};
}

/// `log10PerUnit` turns the column into a log10 of power.
void markDisconnectedBy(Candidate& candidate, std::size_t column, float log10PerUnit) {
    PerEpoch<float> levels = candidate.columns[column];
    for (float& level : levels)
        level *= log10PerUnit;
    markDisconnected(candidate.quality, levels);
}

Result<Candidate> measureBands(const Recording& recording, const Lead& lead, std::size_t bands,
                               const Progress& progress) {
    constexpr std::size_t theta = 1;
    Candidate candidate = unmeasured(recording, lead, bands);
    RETURN_IF_ERROR(forEachEpoch(recording, lead, featureRateHz, progress, [&](const EpochSignal& signal) {
        const LogBands logs = logBandsOf(signal.samples);
        candidate.quality[signal.epoch] = qualityOf(signal, lead.rateHz(), logs);
        for (std::size_t band = 0; band < bands; ++band)
            candidate.columns[band][signal.epoch] = logs[band];
    }));
    markDisconnectedBy(candidate, theta, std::numbers::log10e_v<float>);
    return candidate;
}

/// Takes the candidate's good epochs, unless it is unusable. Either way, says what is left out.
bool take(const Candidate& candidate, Companion companion, std::size_t firstColumn, Companions& companions) {
    // Fewer give no level to hold an epoch against.
    const std::int64_t leastGood = std::min<std::int64_t>(20, candidate.failedEpochs() + 1);
    for (std::size_t i = 0; i < candidate.columns.size(); ++i) {
        PerEpoch<float>& column = companions.columns[firstColumn + i] = candidate.columns[i];
        for (Epoch epoch; epoch < column.endEpoch(); ++epoch)
            if (candidate.quality[epoch] != Quality::good)
                column[epoch] = NAN;
    }
    Companions::Source& source = companions.sourceOf(companion);
    if (candidate.goodEpochs() < std::max(leastGood, candidate.failedEpochs() / 10) ||
        companions.leaveOutIfSteady(companion)) {
        companions.leaveOut(companion);
        source.warnings +=
            Tr::tr("%1 is flat or noisy, so it was left out of staging.").arg(candidate.lead.name);
        return false;
    }
    source.lead = candidate.lead.name;
    // A movement spoils an epoch now and then, which is no news.
    if (candidate.failedEpochs() > candidate.goodEpochs() / 50)
        source.warnings += Tr::tr("Epochs in which %1 is flat or noisy, and was left out of staging: %2.")
                               .arg(candidate.lead.name)
                               .arg(candidate.failedEpochs());
    return true;
}

/// The second eye at the first one's gain, so that what the two share cancels. Empty if they are never good
/// together.
std::optional<Lead> balanced(const Candidate& first, const Candidate& second) {
    std::vector<double> logRatios;
    for (Epoch epoch; epoch < first.quality.endEpoch(); ++epoch)
        if (first.quality[epoch] == Quality::good && second.quality[epoch] == Quality::good)
            logRatios.push_back(first.columns[0][epoch] - second.columns[0][epoch]);
    if (2 * std::ssize(logRatios) <= std::max(first.goodEpochs(), second.goodEpochs()))
        return {};
    Lead lead = second.lead;
    const double factor = std::exp(meanOf(logRatios) / 2);
    lead.source.gain *= factor;
    lead.source.offset *= factor;
    return lead;
}

Result<> countEyeMovements(const Search& search, const std::vector<Lead>& eyes, Companions& companions) {
    ASSIGN_OR_RETURN(const Findings found, eyeMovementsIn(search, eyes));
    PerEpoch<float>& counts = companions.columns[eyeMovementsColumn] = companions.columns[firstEogColumn];
    std::ranges::replace_if(counts, [](float value) { return std::isfinite(value); }, 0.F);
    for (const Event& movement : found.events)
        if (counts.holds(epochAt(movement.onset)))
            ++counts[epochAt(movement.onset)];
    return {};
}

/// One eye less the other, or else the better one.
Result<> addEog(const Search& search, Companions& companions) {
    const Recording& recording = search.recording();
    std::vector<Candidate> eyes;
    QStringList refusals;
    for (const Lead& lead : companionLeadsOf(recording, Companion::eog)) {
        ASSIGN_OR_RETURN(Candidate eye, measureBands(recording, lead, eogBands, search.progress()));
        if (Companions trial; take(eye, Companion::eog, firstEogColumn, trial))
            eyes.push_back(std::move(eye));
        else
            refusals += trial.sourceOf(Companion::eog).warnings;
    }
    companions.sourceOf(Companion::eog).warnings = refusals;
    if (eyes.empty())
        return {};
    if (const auto second = eyes.size() == 2 ? balanced(eyes[0], eyes[1]) : std::nullopt) {
        ASSIGN_OR_RETURN(const Lead across, makeLead(eyes[0].lead.source, second->source));
        ASSIGN_OR_RETURN(Candidate both, measureBands(recording, across, eogBands, search.progress()));
        for (Epoch epoch; epoch < both.quality.endEpoch(); ++epoch)
            both.quality[epoch] =
                std::max({both.quality[epoch], eyes[0].quality[epoch], eyes[1].quality[epoch]});
        if (take(both, Companion::eog, firstEogColumn, companions))
            return countEyeMovements(search, {eyes[0].lead, *second}, companions);
    }
    const Candidate& better = *std::ranges::max_element(eyes, {}, &Candidate::goodEpochs);
    for (const Candidate& eye : eyes)
        if (&eye != &better && eye.goodEpochs() < better.goodEpochs())
            companions.sourceOf(Companion::eog).warnings +=
                Tr::tr("%1 is flat or noisy, so it was left out of staging.").arg(eye.lead.name);
    take(better, Companion::eog, firstEogColumn, companions);
    return countEyeMovements(search, {better.lead}, companions);
}

Result<> addOccipital(const Search& search, Companions& companions) {
    for (const Lead& lead : companionLeadsOf(search.recording(), Companion::occipital)) {
        ASSIGN_OR_RETURN(const Candidate candidate,
                         measureBands(search.recording(), lead, LogBands().size(), search.progress()));
        if (take(candidate, Companion::occipital, firstOccipitalColumn, companions))
            break;
    }
    return {};
}

Result<Candidate> measureChin(const Search& search, const Lead& lead) {
    static_assert(chinBurstsColumn == chinToneColumn + 1);
    Candidate candidate = unmeasured(search.recording(), lead, 2);
    ASSIGN_OR_RETURN(const Trend emg, readChinActivity(search, lead));
    RETURN_IF_ERROR(forEachEpoch(
        search.recording(), lead, lead.rateHz(), search.progress(), [&](const EpochSignal& signal) {
            const auto activity = emg.within(rangeOf(signal.epoch));
            const float tone = validQuantileOf(activity, 0.5);
            candidate.quality[signal.epoch] =
                std::isnan(tone) ? Quality::flat : signalQualityOf(signal, lead.rateHz());
            candidate.columns[0][signal.epoch] = std::log(tone);
            candidate.columns[1][signal.epoch] = std::log(validQuantileOf(activity, 0.95));
        }));
    markDisconnectedBy(candidate, 0, 2 * std::numbers::log10e_v<float>);
    return candidate;
}

Result<> addChin(const Search& search, Companions& companions) {
    for (const Lead& lead : companionLeadsOf(search.recording(), Companion::chin)) {
        ASSIGN_OR_RETURN(const Candidate candidate, measureChin(search, lead));
        if (take(candidate, Companion::chin, chinToneColumn, companions))
            break;
    }
    return {};
}

std::vector<Lead> occipitalLeadsOf(const Recording& recording) {
    std::vector<Lead> leads;
    for (const char* name : {"O2-M1", "O1-M2", "Pz-Oz"})
        if (const auto lead = leadBetween(recording, electrodesOf(name));
            lead && lead->source.role == Role::eeg)
            leads.push_back(*lead);
    for (const Lead& lead : eegLeads(recording))
        if (lead.source.electrodes.active.startsWith('O') &&
            std::ranges::count(leads, lead.name, &Lead::name) == 0)
            leads.push_back(lead);
    return leads;
}

} // namespace

std::vector<Lead> companionLeadsOf(const Recording& recording, Companion companion) {
    std::vector<Lead> leads;
    if (companion == Companion::eog)
        leads = eyeLeadsOf(recording);
    else
        leads =
            companion == Companion::chin ? leadsWithRole(recording, Role::chin) : occipitalLeadsOf(recording);
    const double lowestRateHz = companion == Companion::eog ? lowestEogRateHz : lowestEegRateHz;
    std::erase_if(leads,
                  [&](const Lead& lead) { return lead.rateHz() < lowestRateHz || lead.source.isMarkedBad; });
    return leads;
}

Result<Companions> measureCompanions(const Recording& recording, const Progress& progress) {
    const DetectionRequest request;
    const Search search(recording, request, progress);
    Companions companions;
    constexpr std::array steps{addEog, addOccipital, addChin};
    for (std::size_t step = 0; step < steps.size(); ++step) {
        RETURN_IF_ERROR(steps[step](search, companions));
        progress.report(double(step + 1) / steps.size());
    }
    return companions;
}

} // namespace nightscore
