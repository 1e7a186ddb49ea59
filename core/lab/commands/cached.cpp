#include "core/lab/commands/cached.h"

#include <QLocale>

namespace nightscore {

/// A hash of the code that cached results depend on. The build defines it.
extern const char* const measuringMethod;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Peak, centreHz, height, deviationHz)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AperiodicFit, offset, knee, exponent, rSquared, peaks, error, isPoor)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Spectrum, density, fit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NightSpectra, lead, unit, settings, binHz, epochs, warnings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LeadRows, name, role, isBackup, quality, features, warnings, companions,
                                   isElsewhere)

namespace {

Json describe(const Lead& lead) {
    return {lead.name, lead.source.name, lead.reference ? lead.reference->name : QString()};
}

template <class Value>
Result<Value> keptOrComputed(const Cache& cache, const Recording& recording, const Json& what,
                             const std::function<Result<Value>()>& compute) {
    // The warnings are kept too, and they are in the user's language.
    const QString key = jsonText({measuringMethod, QLocale().name(), recording.channelKey(), what}, -1);
    if (auto kept = fromCbor<Value>(cache.find(recording.identity(), key)))
        return std::move(*kept);
    ASSIGN_OR_RETURN(Value value, compute());
    cache.keep(recording.identity(), key, cborOf(value));
    return value;
}

} // namespace

AnalysisChoices AnalysisChoices::of(const Case& theCase) {
    const auto read = [](const Json& json) -> Result<AnalysisChoices> {
        return AnalysisChoices{.leads = json.value("leads", QStringList()),
                               .spectrumLead = json.value("spectrum_lead", QString()),
                               .fit = json.value("fit", std::optional<FitSettings>())};
    };
    return readJson(theCase.analysis, read).value_or(AnalysisChoices());
}

QByteArray AnalysisChoices::toText() const {
    return jsonText({{"leads", leads}, {"spectrum_lead", spectrumLead}, {"fit", fit}}, -1);
}

Result<Lead> AnalysisChoices::leadOfSpectra(const Recording& recording) const {
    return analysisLead(recording, spectrumLead.isEmpty() ? leads.value(0) : spectrumLead);
}

Result<NightSpectra> cachedSpectra(const Cache& cache, const Recording& recording,
                                   const AnalysisChoices& choices, const Progress& progress) {
    ASSIGN_OR_RETURN(const Lead lead, choices.leadOfSpectra(recording));
    const FitSettings settings = choices.fit.value_or(FitSettings::defaultsAt(lead.rateHz()));
    return keptOrComputed<NightSpectra>(cache, recording, {{"spectra", describe(lead)}, {"fit", settings}},
                                        [&] { return computeSpectra(recording, lead, settings, progress); });
}

Result<std::vector<LeadRows>> cachedLeads(const Cache& cache, const Recording& recording,
                                          const QStringList& names, EncoderInput input,
                                          const Progress& progress) {
    const auto measure = [&] { return measureLeads(recording, names, input, progress); };
    if (input == EncoderInput::waveform)
        return measure();
    ASSIGN_OR_RETURN(const std::vector<Lead> leads, stagingLeads(recording, names));
    Json what;
    for (const Lead& lead : leads)
        what["features"].push_back(describe(lead));
    return keptOrComputed<std::vector<LeadRows>>(cache, recording, what, measure);
}

} // namespace nightscore
