#pragma once

#include "core/night/exchange/alignment.h"
#include "core/staging/feedback/simulation.h"
#include "core/staging/stager/stager.h"
#include "core/staging/training/sources.h"

namespace nightscore {

/// A model's run over a night, with all that learning needs beside it.
struct StagedNight {
    Staging staging;
    /// Empty unless it was asked for.
    NightDescription description;
    /// What a scoring of this night must fit.
    NightFrame frame;
    /// A feature table's own stage and epoch columns.
    Hypnogram tableStages;
    PerEpoch<std::int64_t> tableNumbers;

    /// With no names, the recording's best EEG leads are staged.
    static Result<StagedNight> ofRecording(const Stager& stager, const Recording& recording,
                                           const QStringList& leadNames, bool withDescription,
                                           const Progress& progress = {});
    /// One epoch for each row of a feature table.
    static Result<StagedNight> ofTable(const Stager& stager, const QString& path,
                                       const Progress& progress = {});

    /// Lays a scoring over the night. For a feature table it may count the rows, or use the table's numbers.
    Alignment align(ScoringDocument document) const;
};

/// The stages that a person gave. `?` and a model's unreviewed proposals stay open.
PerEpoch<Label> personsLabelsIn(const ScoringDocument& document);

/// Stages a night of a data set, for a simulated review. `lead` may be empty.
Result<ScoredNight> scoredNightOf(const NightSource& source, const Stager& stager, const QString& lead,
                                  const ImportSettings& importSettings, const Progress& progress = {});

} // namespace nightscore
