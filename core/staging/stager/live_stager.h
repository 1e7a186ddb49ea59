#pragma once

#include "core/staging/stager/stager.h"

namespace nightscore {

/// Stages a recording epoch by epoch, each from no later sample. The work and memory for an epoch do not grow
/// with the night.
class LiveStager {
public:
    /// With no names, the recording's best EEG leads are taken. Refuses a model that needs later epochs.
    static Result<std::unique_ptr<LiveStager>> of(const Stager& stager, const Recording& recording,
                                                  const QStringList& leadNames);
    virtual ~LiveStager() = default;

    virtual Epoch nextEpoch() const = 0;
    /// A staging of that one epoch. `recording` is the same file, and holds it. After an error it can be
    /// asked again.
    virtual Result<Staging> next(const Recording& recording) = 0;
};

Result<> checkStagesLive(const Model& model);
/// Adds what `LiveStager::next` gave to the epochs before it.
void appendEpoch(Staging& night, const Staging& epoch);

/// A whole recording so, or rows that were measured from a feature table.
Result<Staging> stageLive(const Stager& stager, const Recording& recording, const QStringList& leadNames,
                          const Progress& progress = {});
Result<Staging> stageLive(const Stager& stager, const std::vector<LeadRows>& leads,
                          const Progress& progress = {});

} // namespace nightscore
