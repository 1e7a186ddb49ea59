#include "core/lab/cohort/measured_lead.h"

#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/lab/cohort/robust.h"
#include "core/staging/stager/quality.h"

namespace nightscore {
namespace {

/// Movement and sweat show in the slow band, and muscle in the fast one.
constexpr std::array outlierBands{Band{"slow", 0.5, 4}, Band{"fast", 16, 25}};
/// Fewer say too little of what is usual.
constexpr std::size_t fewestEpochsForOutliers = 10;

void markOutliers(MeasuredLead& measured, const Hypnogram& stages, Stage stage, double limit) {
    std::vector<Epoch> epochs;
    for (Epoch epoch; epoch < stages.endEpoch(); ++epoch)
        if (stages[epoch] == stage && measured.uses[epoch] == EpochUse::used)
            epochs.push_back(epoch);
    if (limit == 0 || epochs.size() < fewestEpochsForOutliers)
        return;
    for (const Band& band : outlierBands) {
        std::vector<double> levels;
        levels.reserve(epochs.size());
        for (const Epoch epoch : epochs)
            levels.push_back(std::log(measured.spectra.powerIn(measured.spectra.epochs[epoch], band)));
        if (!std::ranges::all_of(levels, [](double level) { return std::isfinite(level); }))
            continue;
        const std::vector<double> scores = robustScoresOf(levels);
        for (std::size_t i = 0; i < epochs.size(); ++i)
            if (std::abs(scores[i]) > limit)
                measured.uses[epochs[i]] = EpochUse::outlying;
    }
}

/// A mark on a channel that the recording does not have cannot be placed, so it holds for all.
bool touchesLead(const Event& mark, const Recording& recording, const Lead& lead) {
    const auto marked = findLead(recording, mark.channel);
    if (mark.channel.isEmpty() || !marked)
        return true;
    return marked->source.name == lead.source.name ||
           (lead.reference && marked->source.name == lead.reference->name);
}

} // namespace

Result<MeasuredLead> MeasuredLead::of(const Recording& recording, const Lead& lead, const Hypnogram& stages,
                                      const Events& artefacts, const CohortSettings& settings,
                                      Polarity polarity, const Progress& progress) {
    MeasuredLead measured{
        .lead = lead, .uses = PerEpoch<EpochUse>(stages.size(), EpochUse::badSignal), .polarity = polarity};
    const double highestHz =
        std::max(powerBands.back().highHz, std::ranges::max(settings.bands, {}, &CohortBand::highHz).highHz);
    ASSIGN_OR_RETURN(measured.spectra,
                     computeSpectra(recording, lead, settings.fitAt(lead.rateHz()), progress, highestHz));
    RETURN_IF_ERROR(forEachEpoch(recording, lead, lead.rateHz(), progress, [&](const EpochSignal& signal) {
        if (signalQualityOf(signal, lead.rateHz()) == Quality::good)
            measured.uses[signal.epoch] = EpochUse::used;
    }));
    for (const Event& mark : artefacts) {
        if (!touchesLead(mark, recording, lead))
            continue;
        const Epoch last = epochAt(std::max(mark.onset, mark.end() - Time(1)));
        for (Epoch epoch = epochAt(mark.onset); epoch <= last && stages.holds(epoch); ++epoch)
            measured.uses[epoch] = EpochUse::marked;
    }
    for (const Stage stage : scoredStages)
        markOutliers(measured, stages, stage, settings.outlierLimit);
    if (lead.rateHz() < lowestEegRateHz)
        return measured;

    DetectionRequest request{.stages = stages, .scored = artefacts};
    ASSIGN_OR_RETURN(request.limits, DetectionSettings::fromJson(settings.limits));
    for (Epoch epoch; epoch < stages.endEpoch(); ++epoch)
        if (measured.uses[epoch] != EpochUse::used)
            request.stages[epoch] = Stage::unscored;
    ASSIGN_OR_RETURN(const LeadOscillations found,
                     measureOscillations(Search(recording, request, progress), lead, polarity));
    std::tie(measured.coupling, measured.ofSlow, measured.ofFast) =
        std::tie(found.coupling, found.ofSlow, found.ofFast);
    // One more, for the partial last epoch.
    measured.oscillations.resize(stages.size() + 1);
    for (const SpindleShape& spindle : found.spindles)
        measured.oscillations[epochAt(spindle.range.start)].spindles.push_back(spindle);
    for (const SlowWave& wave : found.slowWaves)
        measured.oscillations[epochAt(wave.range.start)].slowWaves.push_back(wave);
    return measured;
}

LeadSummary LeadSummary::of(const MeasuredLead& lead, const std::vector<Epoch>& epochs) {
    LeadSummary summary;
    std::vector<double> sums;
    for (const Epoch epoch : epochs) {
        ++summary.counts[lead.uses[epoch]];
        if (lead.uses[epoch] != EpochUse::used)
            continue;
        const Spectrum& spectrum = lead.spectra.epochs[epoch];
        summary.used.push_back(epoch);
        if (spectrum.fit && spectrum.fit->isGood())
            summary.wellFitted.push_back(epoch);
        sums.resize(spectrum.density.size());
        std::ranges::transform(sums, spectrum.density, sums.begin(), std::plus());
        if (lead.oscillations.empty())
            continue;
        std::ranges::copy(lead.oscillations[epoch].spindles,
                          std::back_inserter(summary.oscillations.spindles));
        std::ranges::copy(lead.oscillations[epoch].slowWaves,
                          std::back_inserter(summary.oscillations.slowWaves));
    }
    for (const double sum : sums)
        summary.mean.density.push_back(float(sum / double(summary.used.size())));
    summary.mean.fit = fitAperiodic(summary.mean.density, lead.spectra.binHz, lead.spectra.settings);
    return summary;
}

std::optional<double> medianFitOf(const MeasuredLead& lead, const std::vector<Epoch>& epochs,
                                  const std::function<double(const AperiodicFit&)>& field) {
    std::vector<double> values;
    for (const Epoch epoch : epochs)
        if (const auto& fit = lead.spectra.epochs[epoch].fit; fit && !std::isnan(field(*fit)))
            values.push_back(field(*fit));
    return std::ssize(values) >= fewestEpochsOfStage ? medianOf(std::move(values)) : std::nullopt;
}

QString invertedLeadWarning(const Lead& lead) {
    return Tr::
        tr("%1 seems inverted: its spindles gather at the trough of the slow oscillation. If it is, flip it.")
            .arg(lead.name);
}

QByteArray spindleTable(const MeasuredLead& lead, const Hypnogram& stages) {
    TableWriter table({"stage", "onset_s", "duration_s", "peak_s", "frequency_hz", "kind", "phase_deg"});
    for (Epoch epoch; epoch < stages.endEpoch(); ++epoch)
        for (const SpindleShape& spindle : lead.oscillations[epoch].spindles)
            if (lead.uses[epoch] == EpochUse::used)
                table.addRow({nameOf(stages[epoch]), formatSeconds(spindle.range.start),
                              formatSeconds(spindle.range.length()), formatSeconds(spindle.peak),
                              formatNumber(spindle.hz), spindle.isFast ? "fast" : "slow",
                              formatNumber(degreesOf(spindle.phase.value_or(NAN)))});
    return table.bytes();
}

} // namespace nightscore
