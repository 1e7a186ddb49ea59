#include "core/night/detection/evidence.h"

#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"
#include "core/base/common/table.h"
#include "core/night/detection/eeg.h"

namespace nightscore {
namespace {

using EvidenceByEpoch = PerEpoch<EpochEvidence>;

/// Sums up each epoch's valid values, where at least half of them are.
void summarise(const Trend& trend, const std::function<double(const std::vector<float>&)>& summary,
               std::optional<double> EpochEvidence::* field, EvidenceByEpoch& epochs) {
    for (Epoch epoch; epoch < epochs.endEpoch(); ++epoch) {
        const auto values = trend.within(rangeOf(epoch));
        std::vector<float> valid;
        std::ranges::copy_if(values, std::back_inserter(valid),
                             [](float value) { return !std::isnan(value); });
        if (!valid.empty() && 2 * valid.size() >= values.size())
            epochs[epoch].*field = summary(valid);
    }
}

Result<> addAlpha(Search& search, NightEvidence& evidence) {
    constexpr float leastShareOfPower = 0.4F;
    const auto lead = eegLeadOver(search.recording(), 'O');
    if (!lead)
        return {};
    ASSIGN_OR_RETURN(const auto powers,
                     readBandPowers(search, *lead, {{8, 13}, {2, 30}}, std::chrono::seconds(1), 2));
    Trend share = powers[0];
    std::ranges::transform(share.values, powers[1].values, share.values.begin(), std::divides());
    const auto timeWithAlpha = [](const std::vector<float>& shares) {
        return double(std::ranges::count_if(shares, [](float one) { return one >= leastShareOfPower; })) /
               double(shares.size());
    };
    summarise(share, timeWithAlpha, &EpochEvidence::alphaShare, evidence.epochs);
    for (const TimeRange& run : share.runsWhere([](float one) { return one >= leastShareOfPower; }))
        evidence.places.push_back({.type = EventType::other,
                                   .onset = run.start,
                                   .duration = run.length(),
                                   .channel = lead->name,
                                   .text = Tr::tr("Alpha")});
    return {};
}

Result<> addSlowWaves(Search& search, NightEvidence& evidence) {
    ASSIGN_OR_RETURN(const Findings found, search.findingsOf(DetectorKind::slowWaves));
    evidence.warnings += found.warnings;
    std::ranges::copy(found.events, std::back_inserter(evidence.places));
    if (!found.hadChannel)
        return {};
    EvidenceByEpoch& epochs = evidence.epochs;
    for (EpochEvidence& epoch : epochs)
        epoch.slowWaveShare = 0;
    for (const Event& wave : found.events)
        for (Epoch epoch = epochAt(wave.onset); epochs.holds(epoch) && onsetOf(epoch) < wave.end(); ++epoch) {
            const Time inside =
                std::min(wave.end(), onsetOf(epoch + 1)) - std::max(wave.onset, onsetOf(epoch));
            epochs[epoch].slowWaveShare =
                epochs[epoch].slowWaveShare.value_or(0) + toSeconds(inside) / toSeconds(epochLength);
        }
    return {};
}

Result<> addCounts(Search& search, NightEvidence& evidence) {
    for (const auto& [kind, field] : {std::pair(DetectorKind::spindles, &EpochEvidence::spindles),
                                      std::pair(DetectorKind::kComplexes, &EpochEvidence::kComplexes),
                                      std::pair(DetectorKind::eyeMovements, &EpochEvidence::eyeMovements)}) {
        ASSIGN_OR_RETURN(const Findings found, search.findingsOf(kind));
        evidence.warnings += found.warnings;
        std::ranges::copy(found.events, std::back_inserter(evidence.places));
        const auto firstFrom = [&](Epoch epoch) {
            return std::ranges::lower_bound(found.events, onsetOf(epoch), {}, &Event::onset);
        };
        for (Epoch epoch; found.hadChannel && epoch < evidence.epochs.endEpoch(); ++epoch)
            evidence.epochs[epoch].*field = int(firstFrom(epoch + 1) - firstFrom(epoch));
    }
    return {};
}

Result<> addArousalTimes(Search& search, NightEvidence& evidence) {
    ASSIGN_OR_RETURN(const Findings found, search.findingsOf(DetectorKind::arousals));
    std::vector<TimeRange> ranges;
    for (const Events* events : {&found.events, &search.request().scored})
        for (const Event& event : *events)
            if (event.type == EventType::arousal && event.isConfirmedOrProposed())
                ranges.push_back(event.range());
    evidence.arousals = TimeSet(std::move(ranges));
    return {};
}

Result<> addChinTone(Search& search, NightEvidence& evidence) {
    const auto chin = chinLead(search.recording());
    if (!chin || !chin->isInMicrovolts()) {
        evidence.warnings +=
            Tr::tr("There is no chin EMG in volts at 50 Hz or more, so its tone is not measured.");
        return {};
    }
    ASSIGN_OR_RETURN(const Trend emg, readChinActivity(search, *chin));
    evidence.chinLead = chin->name;
    const auto median = [](const std::vector<float>& values) { return quantileOf(values, 0.5); };
    summarise(emg, median, &EpochEvidence::chinToneMicrovolts, evidence.epochs);
    return {};
}

Result<> addHeartRate(Search& search, NightEvidence& evidence) {
    ASSIGN_OR_RETURN(auto rate, readHeartRate(search.recording(), search.progress()));
    if (!rate) {
        evidence.warnings +=
            Tr::tr("There is no ECG at 50 Hz or more and no pulse channel, so there is no heart rate.");
        return {};
    }
    rate->invalidateArtefacts(search.request().scored);
    summarise(*rate, meanOf<std::vector<float>>, &EpochEvidence::heartRate, evidence.epochs);
    return {};
}

} // namespace

Result<Trend> readChinActivity(const Search& search, const Lead& chin) {
    ASSIGN_OR_RETURN(Trend emg,
                     search.read(chin, 20, Reduction::rectifiedMean, {.highPassHz = 10, .lowPassHz = 55}));
    // A flat lead is no atonia.
    const double flat = chin.resolution() / 100;
    std::ranges::replace_if(emg.values, [flat](float value) { return value < flat; }, NAN);
    return emg;
}

int wholePercentOf(double share) {
    constexpr double roundingError = 1e-6;
    return int(100 * share + roundingError);
}

Result<NightEvidence> gatherEvidence(const Recording& recording, const Events& scored,
                                     const DetectionSettings& limits, const Progress& progress,
                                     EvidenceScope scope) {
    const DetectionRequest request{.scored = scored, .limits = limits};
    Search search(recording, request, progress);
    NightEvidence evidence{.epochs = EvidenceByEpoch(recording.epochCount())};
    const auto steps =
        scope == EvidenceScope::slowWavesAlone
            ? std::vector{&addSlowWaves}
            : std::vector{addAlpha, addSlowWaves, addCounts, addArousalTimes, addChinTone, addHeartRate};
    for (std::size_t step = 0; step < steps.size(); ++step) {
        RETURN_IF_ERROR(steps[step](search, evidence));
        progress.report(double(step + 1) / double(steps.size()));
    }
    for (Epoch epoch; epoch < evidence.epochs.endEpoch(); ++epoch)
        if (!recording.isRecorded(rangeOf(epoch)))
            evidence.epochs[epoch] = {};
    return evidence;
}

QByteArray evidenceTableOf(const NightEvidence& evidence) {
    const auto cell = [](const auto& value) { return value ? formatNumber(*value, 4) : QString(); };
    TableWriter table({"epoch", "alpha_share", "slow_wave_share", "spindles", "k_complexes", "eye_movements",
                       "chin_tone", "heart_rate"});
    for (Epoch epoch; epoch < evidence.epochs.endEpoch(); ++epoch) {
        const EpochEvidence& row = evidence.epochs[epoch];
        table.addRow({QString::number(numberOf(epoch)), cell(row.alphaShare), cell(row.slowWaveShare),
                      cell(row.spindles), cell(row.kComplexes), cell(row.eyeMovements),
                      cell(row.chinToneMicrovolts), cell(row.heartRate)});
    }
    return table.bytes();
}

} // namespace nightscore
