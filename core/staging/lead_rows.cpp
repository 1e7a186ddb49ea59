#include "core/staging/lead_rows.h"

namespace nightscore {

EncoderInput inputOfEncoder(const std::string& encoder) {
    return encoder == "features" ? EncoderInput::features : EncoderInput::waveform;
}

std::int64_t widthOf(EncoderInput input) {
    return input == EncoderInput::features ? featureCount : epochSamples;
}

std::vector<Epoch> LeadRows::goodEpochs() const {
    std::vector<Epoch> epochs;
    for (Epoch epoch; epoch < quality.endEpoch(); ++epoch)
        if (quality[epoch] == Quality::good)
            epochs.push_back(epoch);
    return epochs;
}

wire::Array LeadRows::goodRows(EncoderInput input) const {
    const std::vector<Epoch> epochs = goodEpochs();
    const std::int64_t width = widthOf(input);
    wire::Array rows{{std::ssize(epochs), width}, {}};
    for (const Epoch epoch : epochs) {
        const float* row =
            input == EncoderInput::features ? features[epoch].data() : &waveform[epoch.index * width];
        rows.values.insert(rows.values.end(), row, row + width);
    }
    return rows;
}

Result<LeadRows> measureLead(const Recording& recording, const Lead& lead, EncoderInput input,
                             const Progress& progress) {
    const std::int64_t epochs = recording.epochCount();
    const QString site = electrodesOf(lead.source.label).active;
    LeadRows rows{lead.name, lead.source.role,
                  site.startsWith('O') || site.startsWith('P') || site.startsWith('T'),
                  PerEpoch<Quality>(epochs, Quality::gap), PerEpoch<Features>(epochs)};
    rows.warnings = analysisWarnings(lead);
    if (input == EncoderInput::waveform)
        rows.waveform.resize(epochs * epochSamples);
    RETURN_IF_ERROR(forEachEpoch(recording, lead, featureRateHz, progress, [&](const EpochSignal& signal) {
        rows.features[signal.epoch] = modelFeaturesOf(signal.samples);
        rows.quality[signal.epoch] = qualityOf(signal, lead.rateHz(), rows.features[signal.epoch]);
        if (input == EncoderInput::waveform)
            std::ranges::copy(signal.samples, &rows.waveform[signal.epoch.index * epochSamples]);
    }));
    markDisconnected(rows.quality, rows.features);
    return rows;
}

Result<std::vector<Lead>> stagingLeads(const Recording& recording, const QStringList& names) {
    std::vector<Lead> leads;
    for (const QString& name : names.isEmpty() ? QStringList{QString()} : names) {
        ASSIGN_OR_RETURN(leads.emplace_back(), analysisLead(recording, name));
    }
    if (!names.isEmpty())
        return leads;
    constexpr std::size_t mostLeads = 6;
    for (const Lead& lead : eegLeads(recording)) {
        const auto sharesElectrode = [&](const Lead& taken) {
            const QString site = electrodesOf(lead.source.label).active;
            return taken.name == lead.name ||
                   (!site.isEmpty() && electrodesOf(taken.source.label).active == site);
        };
        if (leads.size() < mostLeads && std::ranges::none_of(leads, sharesElectrode) &&
            analysisLead(recording, lead.name))
            leads.push_back(lead);
    }
    return leads;
}

Result<std::vector<LeadRows>> measureLeads(const Recording& recording, const QStringList& names,
                                           EncoderInput input, const Progress& progress) {
    ASSIGN_OR_RETURN(const auto leads, stagingLeads(recording, names));
    std::vector<LeadRows> measured;
    for (const Lead& lead : leads) {
        const auto done = double(measured.size());
        const Progress part = progress.part(done / double(leads.size()), (done + 1) / double(leads.size()));
        ASSIGN_OR_RETURN(measured.emplace_back(), measureLead(recording, lead, input, part));
    }
    return measured;
}

} // namespace nightscore
