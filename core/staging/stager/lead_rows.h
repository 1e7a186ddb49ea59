#pragma once

#include "core/staging/stager/companions.h"
#include "core/staging/stager/quality.h"

namespace nightscore {

enum class EncoderInput : std::uint8_t { features, waveform };

EncoderInput inputOfEncoder(const std::string& encoder);
/// All that a lead and its companions can offer to an encoder.
model::Inputs measurableInputs(EncoderInput input);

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
    Companions companions;
    /// Recorded elsewhere than at Fpz-Cz, where the shipped models learned. A feature table does not say.
    bool isElsewhere = false;

    /// What its header says, with no epoch yet.
    static LeadRows of(const Lead& lead);
    bool isLabelledOtherwise() const { return role != Role::eeg && role != Role::eog && role != Role::other; }

    std::vector<Epoch> goodEpochs() const;
    /// One row for each good epoch. `inputs` are among the measurable ones.
    model::Array goodRows(const model::Inputs& inputs) const;
    /// The way back, from rows of all measurable inputs.
    static LeadRows ofRows(const model::Array& rows, EncoderInput input);
    /// A lead over the back of the head is not its own occipital companion.
    void accompanyWith(Companions measured);
};

/// Why features and stages from this lead deserve doubt, by its header and by its samples.
Result<QStringList> stagingWarnings(const Recording& recording, const Lead& lead);

/// Without its companions.
Result<LeadRows> measureLead(const Recording& recording, const Lead& lead, EncoderInput input,
                             const Progress& progress = {});

/// The named leads or, with no names, the recording's best few EEG leads.
Result<std::vector<Lead>> stagingLeads(const Recording& recording, const QStringList& names);

/// Each with the recording's companions.
Result<std::vector<LeadRows>> measureLeads(const Recording& recording, const QStringList& names,
                                           EncoderInput input, const Progress& progress = {});

} // namespace nightscore
