#pragma once

#include "core/base/common/progress.h"
#include "core/lab/cases/store.h"

namespace nightscore {

struct PackChoices {
    bool withRecording = true;
    bool isAnonymous = false;
};

/// Writes the case as one file, never over a recording or a database. Returns warnings.
Result<QStringList> packCase(const CaseStore& store, const CaseKey& key, const QString& path,
                             const PackChoices& choices, const Progress& progress = {});

struct Unpacked {
    Case owner;
    bool isNewCase = false;
    std::int64_t scoringsAdded = 0;
    /// Given to scorings that were here already.
    std::int64_t signaturesAdded = 0;
    /// What the sender was working on, where it is here only as a second opinion.
    std::optional<ScoringInfo> secondOpinion;
    /// What differs and was kept as it is here, and what the user must do next.
    QStringList notes;

    QString summary() const;
};

/// Adds the pack's case, or merges it into the one that is here. No scoring, signature or entry of the record
/// is replaced, so unpacking again changes nothing. What it brings is a second opinion, but for a signature
/// on the very scoring and record that are current here. A recording that the case lacks goes into a new
/// folder within `recordingsFolder`, by default beside the database.
Result<Unpacked> unpackCase(const CaseStore& store, const QString& path, const QString& recordingsFolder = {},
                            const Progress& progress = {});

} // namespace nightscore
