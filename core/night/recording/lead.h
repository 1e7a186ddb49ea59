#pragma once

#include "core/night/recording/recording.h"

namespace nightscore {

/// A channel, or the difference of two. Voltages come out in µV, at the higher of the two rates.
struct Lead {
    QString name;
    Channel source;
    std::optional<Channel> reference;

    double rateHz() const;
    bool isInMicrovolts() const { return source.microvoltsPerUnit().has_value(); }
    QString unit() const { return isInMicrovolts() ? QStringLiteral("µV") : source.unit; }
    /// One digital step, in the lead's unit.
    double resolution() const;
    /// The first sample at or after `time`.
    Sample sampleAt(Time time) const;
};

std::optional<Channel> channelNamed(const Recording& recording, const QString& name);

/// `source` less `reference`. Refuses units that cannot be subtracted.
Result<Lead> makeLead(const Channel& source, const std::optional<Channel>& reference = {});

/// The voltage between two electrodes, as recorded or from two channels with the same reference.
std::optional<Lead> leadBetween(const Recording& recording, const Electrodes& electrodes);

/// By a channel's label, by electrodes as in C4-M1, or by two labels with a minus between them.
Result<Lead> findLead(const Recording& recording, const QString& name);

/// The EEG leads that could be staged, the best site first, whatever their order in the file.
std::vector<Lead> eegLeads(const Recording& recording);

/// The named lead, or the best EEG if `name` is empty. Refuses a recording that cannot be analysed.
Result<Lead> analysisLead(const Recording& recording, const QString& name);

/// Why results from this lead may be wrong.
QStringList analysisWarnings(const Lead& lead);

/// NaN in gaps and outside the recording.
Result<std::vector<float>> readLead(const Recording& recording, const Lead& lead, Sample first,
                                    std::int64_t count);

} // namespace nightscore
