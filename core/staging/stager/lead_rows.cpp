#include "core/staging/stager/lead_rows.h"

#include "core/night/recording/signal_warnings.h"
#include "core/staging/stager/companion_leads.h"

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

model::Inputs measurableInputs(EncoderInput input) {
    model::Inputs inputs = model::eegInputsOf(input == EncoderInput::features ? "features" : "microsleepnet");
    for (const CompanionColumn& column : companionColumns)
        inputs.push_back(column.input());
    return inputs;
}

LeadRows LeadRows::of(const Lead& lead) {
    const QString& site = lead.source.electrodes.active;
    const QString& against =
        lead.reference ? lead.reference->electrodes.active : lead.source.electrodes.reference;
    return {.name = lead.name,
            .role = lead.source.role,
            .isBackup =
                site.startsWith('O') || site.startsWith('P') || site.startsWith('T') || site.startsWith('I'),
            .isElsewhere = std::set{site, against} != std::set<QString>{"FPZ", "CZ"}};
}

std::vector<Epoch> LeadRows::goodEpochs() const {
    std::vector<Epoch> epochs;
    for (Epoch epoch; epoch < quality.endEpoch(); ++epoch)
        if (quality[epoch] == Quality::good)
            epochs.push_back(epoch);
    return epochs;
}

model::Array LeadRows::goodRows(const model::Inputs& inputs) const {
    const std::vector<Epoch> epochs = goodEpochs();
    const std::int64_t width = model::widthOf(inputs);
    model::Array rows{.shape = {std::ssize(epochs), width},
                      .values = std::vector<float>(epochs.size() * width)};
    std::size_t firstCell = 0;
    for (const model::Input& input : inputs) {
        const bool isWaveform = input.name == model::waveformName;
        const bool isEeg = input.role == model::eegRole;
        const std::size_t column = isEeg ? model::featureColumn(input.name) : companionColumn(input.name);
        for (std::size_t row = 0; row < epochs.size(); ++row) {
            const Epoch epoch = epochs[row];
            float& cell = rows.values[row * width + firstCell];
            if (isWaveform)
                std::copy_n(&waveform[epoch.index * epochSamples], epochSamples, &cell);
            else
                cell = isEeg ? features[epoch][column] : companions.valueAt(column, epoch);
        }
        firstCell += input.width();
    }
    return rows;
}

LeadRows LeadRows::ofRows(const model::Array& rows, EncoderInput input) {
    const std::int64_t epochs = rows.shape[0];
    const std::int64_t width = rows.shape[1];
    LeadRows lead{.quality = PerEpoch<Quality>(epochs, Quality::good),
                  .features = PerEpoch<Features>(epochs)};
    for (Epoch epoch; epoch.index < epochs; ++epoch) {
        const auto row = std::span(rows.values).subspan(epoch.index * width, width);
        if (input == EncoderInput::features)
            std::ranges::copy(row.first(featureCount), lead.features[epoch].begin());
        else
            std::ranges::copy(row.first(epochSamples), std::back_inserter(lead.waveform));
        for (std::size_t column = 0; column < companionColumns.size(); ++column)
            lead.companions.columns[column].push_back(row.last(companionColumns.size())[column]);
    }
    return lead;
}

void LeadRows::accompanyWith(Companions measured) {
    companions = std::move(measured);
    if (isBackup)
        companions.leaveOut(Companion::occipital);
}

Result<QStringList> stagingWarnings(const Recording& recording, const Lead& lead) {
    ASSIGN_OR_RETURN(const QStringList ofSignal, signalWarnings(recording, lead, stagedRange));
    return analysisWarnings(lead) + ofSignal;
}

Result<LeadRows> measureLead(const Recording& recording, const Lead& lead, EncoderInput input,
                             const Progress& progress) {
    RETURN_IF_ERROR(checkWaveformsFit(recording, input, 1));
    const std::int64_t epochs = recording.epochCount();
    LeadRows rows = LeadRows::of(lead);
    rows.quality.resize(epochs, Quality::gap);
    rows.features.resize(epochs);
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
    constexpr double companionsPart = 0.4;
    ASSIGN_OR_RETURN(const Companions companions,
                     measureCompanions(recording, progress.part(0, companionsPart)));
    const Progress ofLeads = progress.part(companionsPart, 1);
    std::vector<LeadRows> measured;
    for (const Lead& lead : leads) {
        const auto done = double(measured.size());
        const Progress part = ofLeads.part(done / double(leads.size()), (done + 1) / double(leads.size()));
        ASSIGN_OR_RETURN(measured.emplace_back(), measureLead(recording, lead, input, part));
        measured.back().accompanyWith(companions);
    }
    return measured;
}

} // namespace nightscore
