#include "core/staging/inspect/traces.h"

#include "core/base/common/numbers.h"
#include "core/base/common/statistics.h"
#include "core/base/common/table.h"

#include <cmath>

namespace nightscore {

PerEpoch<float> betaOf(const NightSpectra& spectra, bool good) {
    PerEpoch<float> values;
    for (const Spectrum& spectrum : spectra.epochs)
        values.push_back(spectrum.fit && spectrum.fit->isGood() == good ? float(spectrum.fit->exponent)
                                                                        : NAN);
    return values;
}

std::vector<Epoch> epochsIn(const Hypnogram& stages, Stage stage) {
    std::vector<Epoch> epochs;
    for (Epoch epoch; epoch < stages.endEpoch(); ++epoch)
        if (stages[epoch] == stage)
            epochs.push_back(epoch);
    return epochs;
}

std::optional<std::array<double, 5>> spreadIn(const PerEpoch<float>& values, const Hypnogram& stages,
                                              Stage stage) {
    std::vector<double> own;
    for (const Epoch epoch : epochsIn(stages, stage))
        if (values.holds(epoch) && !std::isnan(values[epoch]))
            own.push_back(values[epoch]);
    if (std::ssize(own) < fewestEpochsOfStage)
        return {};
    std::array spread{0.05, 0.25, 0.5, 0.75, 0.95};
    for (double& share : spread)
        share = quantileOf(own, share);
    return spread;
}

PerEpoch<float> whereKnown(PerEpoch<float> values, const PerEpoch<float>& other) {
    for (Epoch epoch; epoch < values.endEpoch(); ++epoch)
        if (!other.holds(epoch) || std::isnan(other[epoch]))
            values[epoch] = NAN;
    return values;
}

Recovery Recovery::of(const PerEpoch<float>& measured, const PerEpoch<float>& predicted) {
    Recovery recovery;
    for (Epoch epoch; epoch < std::min(measured.endEpoch(), predicted.endEpoch()); ++epoch)
        if (!std::isnan(measured[epoch] + predicted[epoch])) {
            recovery.measured.push_back(measured[epoch]);
            recovery.predicted.push_back(predicted[epoch]);
        }
    return recovery;
}

std::optional<double> Recovery::rSquared() const {
    return std::ssize(measured) >= fewestEpochsOfStage ? std::optional(determinationOf(measured, predicted))
                                                       : std::nullopt;
}

QByteArray traceTable(const NightSpectra& spectra, const Staging* staging, const Hypnogram& stages) {
    const auto traces = staging != nullptr ? staging->traces : decltype(staging->traces)();
    QStringList headings{"epoch", "stage", "beta_measured", "r_squared"};
    for (const auto& [name, trace] : traces)
        headings += name;
    TableWriter table(headings << "error");
    for (Epoch epoch; epoch < std::min(stages.endEpoch(), spectra.epochs.endEpoch()); ++epoch) {
        const auto& fit = spectra.epochs[epoch].fit;
        QStringList cells{QString::number(numberOf(epoch)), nameOf(stages[epoch]),
                          formatNumber(fit ? fit->exponent : NAN), formatNumber(fit ? fit->rSquared : NAN)};
        for (const auto& [name, trace] : traces)
            cells += formatNumber(trace[epoch]);
        table.addRow(cells << formatNumber(fit ? fit->error : NAN));
    }
    return table.bytes();
}

QByteArray spectrumTable(const NightSpectra& spectra, const Spectrum& chosen, const Hypnogram& stages) {
    QStringList headings{"hz", "density", "aperiodic", "model"};
    std::vector<Spectrum> means;
    std::size_t bins = chosen.density.size();
    for (const Stage stage : scoredStages) {
        headings += "density_" + nameOf(stage);
        bins = std::max(bins, means.emplace_back(spectra.meanOf(epochsIn(stages, stage))).density.size());
    }
    TableWriter table(headings);
    for (std::size_t bin = 1; bin < bins; ++bin) {
        const double hz = double(bin) * spectra.binHz;
        const auto densityOf = [bin](const Spectrum& spectrum) {
            return formatNumber(bin < spectrum.density.size() ? spectrum.density[bin] : NAN);
        };
        const bool fitted = chosen.fit && hz >= spectra.settings.lowHz && hz <= spectra.settings.highHz;
        QStringList cells{formatNumber(hz), densityOf(chosen),
                          formatNumber(fitted ? std::pow(10, chosen.fit->aperiodicAt(hz)) : NAN),
                          formatNumber(fitted ? std::pow(10, chosen.fit->modelAt(hz)) : NAN)};
        for (const Spectrum& mean : means)
            cells += densityOf(mean);
        table.addRow(cells);
    }
    return table.bytes();
}

} // namespace nightscore
