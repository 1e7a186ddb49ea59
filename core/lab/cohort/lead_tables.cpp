#include "core/lab/cohort/lead_tables.h"

namespace nightscore {
namespace {

template <class Item, class Measure>
double meanOver(const std::vector<Item>& items, const Measure& measure) {
    double sum = 0;
    for (const Item& item : items)
        sum += std::invoke(measure, item);
    return items.empty() ? NAN : sum / double(items.size());
}

void putCoupling(Row& row, const QString& prefix, const Coupling& coupling) {
    row.count(prefix + "spindles", coupling.spindles)
        .count(prefix + "coupled_spindles", std::ssize(coupling.phases))
        .number(prefix + "p", coupling.p);
    if (const auto mean = coupling.mean())
        row.number(prefix + "phase_deg", mean->degrees).number(prefix + "strength", mean->strength);
}

} // namespace

std::optional<double> LeadTables::ifCalibrated(std::optional<double> value) const {
    return lead_.lead.isInMicrovolts() ? value : std::nullopt;
}

double LeadTables::powerIn(const Spectrum& spectrum, const CohortBand& band) const {
    return integralOf(spectrum.density, lead_.spectra.binHz, band.lowHz, band.highHz);
}

CohortBand LeadTables::totalOf(const Spectrum& spectrum) const {
    return settings_.totalUpTo(double(std::ssize(spectrum.density) - 1) * lead_.spectra.binHz);
}

void LeadTables::putBands(Row& row, const Spectrum& spectrum) const {
    const CohortBand whole = totalOf(spectrum);
    const double total = powerIn(spectrum, whole);
    row.number(whole.name, ifCalibrated(total));
    if (!std::isnan(total))
        row.number("total_high_hz", whole.highHz);
    for (const CohortBand& band : std::span(settings_.bands).subspan(1)) {
        const double power = powerIn(spectrum, band);
        row.number(band.name, ifCalibrated(power)).number(band.name + "_rel", power / total);
    }
}

void LeadTables::putOscillations(Row& row, const LeadSummary& summary) const {

    const auto& [spindles, waves] = summary.oscillations;
    const double minutes = double(summary.used.size()) * toSeconds(epochLength) / 60;
    const auto secondsOf = [](const auto& event) { return toSeconds(event.range.length()); };
    row.count("spindles", std::ssize(spindles))
        .number("spindle_density", double(spindles.size()) / minutes)
        .number("spindle_amplitude_uv", ifCalibrated(meanOver(spindles, &SpindleShape::amplitude)))
        .number("spindle_duration_s", meanOver(spindles, secondsOf))
        .number("spindle_frequency_hz", meanOver(spindles, &SpindleShape::hz))
        .number("slow_waves", ifCalibrated(double(waves.size())))
        .number("slow_wave_density", ifCalibrated(double(waves.size()) / minutes))
        .number("slow_wave_amplitude_uv", meanOver(waves, &SlowWave::height))
        .number("slow_wave_duration_s", meanOver(waves, secondsOf));
    const auto fast = double(std::ranges::count(spindles, true, &SpindleShape::isFast));
    row.number("slow_spindle_density", (double(spindles.size()) - fast) / minutes)
        .number("fast_spindle_density", fast / minutes);
    std::vector<double> phases;
    for (const SpindleShape& spindle : spindles)
        if (spindle.phase)
            phases.push_back(*spindle.phase);
    row.count("coupled_spindles", std::ssize(phases));
    if (const auto mean = MeanPhase::of(phases))
        row.number("coupling_phase_deg", mean->degrees).number("coupling_strength", mean->strength);
}

void LeadTables::addCoupling() const {
    std::int64_t epochs = 0;
    for (Epoch epoch; epoch < stages_.endEpoch(); ++epoch)
        epochs += int(isN2OrN3(stages_[epoch]) && lead_.uses[epoch] == EpochUse::used);
    if (epochs == 0 || lead_.oscillations.empty())
        return;
    Row row = whose_;
    putCoupling(row, {}, lead_.coupling);
    putCoupling(row, "slow_", lead_.ofSlow);
    putCoupling(row, "fast_", lead_.ofFast);
    parts_.add("coupling", row.count("epochs", epochs)
                               .count("flipped", int(lead_.polarity == Polarity::flipped))
                               .count("seems_inverted", int(lead_.coupling.seemsInverted())));
}

LeadSummary LeadTables::summaryOf(Stage stage, EpochRange within) const {
    std::vector<Epoch> epochs;
    for (Epoch epoch = within.first; epoch < std::min(within.end, stages_.endEpoch()); ++epoch)
        if (stages_[epoch] == stage)
            epochs.push_back(epoch);
    return LeadSummary::of(lead_, epochs);
}

void LeadTables::addSummary(const QString& table, Row row, Stage stage, const LeadSummary& summary) const {
    if (summary.counts.empty())
        return;
    std::int64_t rejected = 0;
    for (const EpochUse reason : {EpochUse::marked, EpochUse::badSignal, EpochUse::outlying}) {
        const std::int64_t count = summary.counts.contains(reason) ? summary.counts.at(reason) : 0;
        row.count(QString("epochs_") + epochUseKeys[std::size_t(reason)], count);
        rejected += count;
    }
    row.text("stage", nameOf(stage))
        .count("epochs", std::ssize(summary.used))
        .count("epochs_rejected", rejected)
        .count("epochs_poorly_fitted", std::ssize(summary.used) - std::ssize(summary.wellFitted))
        .number("exponent", medianFitOf(lead_, summary.wellFitted, &AperiodicFit::exponent))
        .number("exponent_of_all", medianFitOf(lead_, summary.used, &AperiodicFit::exponent))
        .number("offset", ifCalibrated(medianFitOf(lead_, summary.wellFitted, &AperiodicFit::offset)))
        .number("r_squared", medianFitOf(lead_, summary.used, &AperiodicFit::rSquared))
        .number("error", medianFitOf(lead_, summary.used, &AperiodicFit::error))
        .number("fit_high_hz", lead_.spectra.settings.highHz);
    if (settings_.fit.knee)
        row.number("knee", medianFitOf(lead_, summary.wellFitted, &AperiodicFit::knee))
            .number("knee_hz", medianFitOf(lead_, summary.wellFitted, &AperiodicFit::kneeHz));
    if (const auto& fit = summary.mean.fit; fit && std::ssize(summary.used) >= fewestEpochsOfStage)
        row.number("exponent_of_mean", fit->exponent).number("r_squared_of_mean", fit->rSquared);
    putBands(row, summary.mean);
    if (!lead_.oscillations.empty() && !summary.used.empty())
        putOscillations(row, summary);
    parts_.add(table, row);
}

void LeadTables::addParts(const QString& table, const QString& column,
                          const std::vector<EpochRange>& parts) const {
    for (std::size_t part = 0; parts_.wants(table) && part < parts.size(); ++part)
        for (const Stage stage : scoredStages)
            addSummary(table, Row(whose_).count(column, std::int64_t(part) + 1), stage,
                       summaryOf(stage, parts[part]));
}

void LeadTables::addSpectrum(Stage stage, const Spectrum& mean) const {
    const Row start = Row(whose_).text("stage", nameOf(stage));
    const FitSettings& range = lead_.spectra.settings;
    const double total = powerIn(mean, totalOf(mean));
    for (std::size_t bin = 1; bin < mean.density.size(); ++bin) {
        const double hz = double(bin) * lead_.spectra.binHz;
        const double power = mean.density[bin];
        Row row = start;
        row.number("frequency_hz", hz)
            .number("power", ifCalibrated(power))
            .number("power_rel", power / total);
        if (mean.fit && hz >= range.lowHz && hz <= range.highHz)
            row.number("above_aperiodic", std::log10(power) - mean.fit->aperiodicAt(hz));
        parts_.add("spectra", row);
    }
    for (const Peak& peak : mean.fit.value_or(AperiodicFit()).peaks)
        parts_.add("peaks", Row(start)
                                .number("centre_hz", peak.centreHz)
                                .number("height", peak.height)
                                .number("width_hz", 2 * peak.deviationHz));
}

void LeadTables::addEpoch(Epoch epoch) const {
    const Spectrum& spectrum = lead_.spectra.epochs[epoch];
    Row row = whose_;
    row.text("stage", nameOf(stages_[epoch]))
        .count("epoch", numberOf(epoch))
        .seconds("onset_s", onsetOf(epoch))
        .text("use", epochUseKeys[std::size_t(lead_.uses[epoch])]);
    if (const auto& fit = spectrum.fit)
        row.number("exponent", fit->exponent)
            .number("offset", ifCalibrated(fit->offset))
            .number("r_squared", fit->rSquared)
            .number("error", fit->error)
            .number("knee_hz", fit->kneeHz());
    putBands(row, spectrum);
    if (!lead_.oscillations.empty())
        row.count("spindles", std::ssize(lead_.oscillations[epoch].spindles))
            .number("slow_waves", ifCalibrated(double(lead_.oscillations[epoch].slowWaves.size())));
    parts_.add("epochs", row);
}

void LeadTables::addEvents(Epoch epoch) const {
    if (lead_.oscillations.empty() || lead_.uses[epoch] != EpochUse::used)
        return;
    const auto rowOf = [&](const char* label, TimeRange range, double amplitude, double hz) {
        return Row(whose_)
            .text("stage", nameOf(stages_[epoch]))
            .text("label", label)
            .seconds("onset_s", range.start)
            .seconds("duration_s", range.length())
            .number("amplitude_uv", ifCalibrated(amplitude))
            .number("frequency_hz", hz);
    };
    for (const SpindleShape& spindle : lead_.oscillations[epoch].spindles)
        parts_.add("events", rowOf("spindle", spindle.range, spindle.amplitude, spindle.hz)
                                 .seconds("peak_s", spindle.peak)
                                 .number("phase_deg", degreesOf(spindle.phase.value_or(NAN))));
    for (const SlowWave& wave : lead_.oscillations[epoch].slowWaves)
        parts_.add("events",
                   rowOf("slow wave", wave.range, wave.height(), 1 / toSeconds(wave.range.length())));
}

StageOverview LeadTables::overviewOf(const LeadSummary& summary) const {
    StageOverview overview{.exponent = medianFitOf(lead_, summary.wellFitted, &AperiodicFit::exponent)};
    if (const auto median = overview.exponent)
        overview.typical = std::ranges::min(summary.wellFitted, {}, [&](Epoch epoch) {
            return std::abs(lead_.spectra.epochs[epoch].fit.value_or(AperiodicFit()).exponent - *median);
        });
    if (!lead_.lead.isInMicrovolts() || std::ssize(summary.used) < fewestEpochsOfStage)
        return overview;
    for (std::size_t point = 0; point < StageOverview::mostPoints; ++point) {
        const auto bin = std::size_t(std::lround(StageOverview::hzOf(point) / lead_.spectra.binHz));
        // The last bin of a slow lead has no mirror, and would draw a cliff.
        if (bin + 1 < summary.mean.density.size() && summary.mean.density[bin] > 0)
            overview.logPower.push_back(std::log10(summary.mean.density[bin]));
    }
    return overview;
}

PerStage<StageOverview> LeadTables::addAll(const Report& report) const {
    constexpr std::int64_t epochsPerHour = std::chrono::hours(1) / epochLength;
    const EpochRange inBed = report.inBed.epochs;
    PerStage<StageOverview> overviews;
    for (const Stage stage : scoredStages) {
        const LeadSummary summary = summaryOf(stage, inBed);
        addSummary("stages", whose_, stage, summary);
        addSpectrum(stage, summary.mean);
        overviews[stage] = overviewOf(summary);
    }
    addCoupling();
    std::vector<EpochRange> hours;
    for (Epoch first = inBed.first; first < inBed.end; first = first + epochsPerHour)
        hours.push_back({first, first + epochsPerHour});
    addParts("hours", "hour", hours);
    addParts("cycles", "cycle", report.cycles);
    for (Epoch epoch; epoch < stages_.endEpoch(); ++epoch) {
        if (stages_[epoch] != Stage::unscored && settings_.withEpochs)
            addEpoch(epoch);
        if (stages_[epoch] != Stage::unscored && settings_.withEvents)
            addEvents(epoch);
    }
    return overviews;
}

} // namespace nightscore
