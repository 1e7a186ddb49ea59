#include "core/staging/lead_rows.h"

#include "core/recording/doubts.h"

namespace nightscore {

namespace {

/// The encoder is sent a copy, so the leads may fill only a part of the memory.
constexpr std::int64_t maxWaveformBytes = 256 << 20;

/// As the spectra's fit has it by default. Most recorders filter what lies above.
constexpr FrequencyRange stagedRange{1, 35};

std::int64_t waveformBytesOf(const Recording& recording) {
    return recording.epochCount() * std::int64_t{epochSamples * sizeof(float)};
}

Result<> checkWaveformsFit(const Recording& recording, EncoderInput input, std::int64_t leads) {
    if (input == EncoderInput::waveform && leads * waveformBytesOf(recording) > maxWaveformBytes)
        return failIn(recording.path(),
                      Tr::tr("a waveform model takes up to 186 hours, summed over the leads. "
                             "Choose fewer leads, or a model that works on features"));
    return {};
}

} // namespace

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
    rows.values.reserve(epochs.size() * width);
    for (const Epoch epoch : epochs) {
        const float* row =
            input == EncoderInput::features ? features[epoch].data() : &waveform[epoch.index * width];
        rows.values.insert(rows.values.end(), row, row + width);
    }
    return rows;
}

Result<QStringList> stagingWarnings(const Recording& recording, const Lead& lead) {
    ASSIGN_OR_RETURN(const QStringList doubts, signalDoubts(recording, lead, stagedRange));
    return analysisWarnings(lead) + doubts;
}

Result<LeadRows> measureLead(const Recording& recording, const Lead& lead, EncoderInput input,
                             const Progress& progress) {
    RETURN_IF_ERROR(checkWaveformsFit(recording, input, 1));
    const std::int64_t epochs = recording.epochCount();
    const QString& site = lead.source.electrodes.active;
    LeadRows rows{lead.name, lead.source.role,
                  site.startsWith('O') || site.startsWith('P') || site.startsWith('T') ||
                      site.startsWith('I'),
                  PerEpoch<Quality>(epochs, Quality::gap), PerEpoch<Features>(epochs)};
    ASSIGN_OR_RETURN(rows.warnings, stagingWarnings(recording, lead));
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
            const QString& site = lead.source.electrodes.active;
            return taken.name == lead.name || (!site.isEmpty() && taken.source.electrodes.active == site);
        };
        if (leads.size() < mostLeads && !lead.source.isMarkedBad &&
            std::ranges::none_of(leads, sharesElectrode) && analysisLead(recording, lead.name))
            leads.push_back(lead);
    }
    return leads;
}

Result<std::vector<LeadRows>> measureLeads(const Recording& recording, const QStringList& names,
                                           EncoderInput input, const Progress& progress) {
    ASSIGN_OR_RETURN(const auto leads, stagingLeads(recording, names));
    RETURN_IF_ERROR(checkWaveformsFit(recording, input, std::ssize(leads)));
    std::vector<LeadRows> measured;
    for (const Lead& lead : leads) {
        const auto done = double(measured.size());
        const Progress part = progress.part(done / double(leads.size()), (done + 1) / double(leads.size()));
        ASSIGN_OR_RETURN(measured.emplace_back(), measureLead(recording, lead, input, part));
    }
    return measured;
}

} // namespace nightscore
