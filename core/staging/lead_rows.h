#pragma once

#include "core/staging/quality.h"
#include "core/wire/bundle.h"

namespace nightscore {

enum class EncoderInput : std::uint8_t { features, waveform };

EncoderInput inputOfEncoder(const std::string& encoder);
std::int64_t widthOf(EncoderInput input);

/// What staging needs of one lead. It is measured once, and serves every model with the same input.
struct LeadRows {
    QString name;
    Role role = Role::eeg;
    /// Over the back of the head, where the models have never looked: used only where no other lead is good.
    bool isBackup = false;
    PerEpoch<Quality> quality;
    PerEpoch<Features> features;
    /// `epochSamples` for each epoch; empty unless it was asked for.
    std::vector<float> waveform;
    QStringList warnings;

    std::vector<Epoch> goodEpochs() const;
    /// One row for each good epoch.
    wire::Array goodRows(EncoderInput input) const;
};

/// Why features and stages from this lead deserve doubt, by its header and by its samples.
Result<QStringList> stagingWarnings(const Recording& recording, const Lead& lead);

Result<LeadRows> measureLead(const Recording& recording, const Lead& lead, EncoderInput input,
                             const Progress& progress = {});

/// The named leads or, with no names, the recording's best few EEG leads.
Result<std::vector<Lead>> stagingLeads(const Recording& recording, const QStringList& names);

Result<std::vector<LeadRows>> measureLeads(const Recording& recording, const QStringList& names,
                                           EncoderInput input, const Progress& progress = {});

} // namespace nightscore
