#pragma once

#include "core/lab/cases/store.h"

namespace nightscore {

/// Changes the named fields and logs each change, with every study that it concerns. Gives the case as it
/// then is.
Result<Case> editRecord(const CaseStore& store, const CaseKey& key, const RecordEntries& entries,
                        const QString& author);
/// Makes the study one of the patient of `other` or, with none, parts it from its patient's other studies.
Result<Case> changePatient(const CaseStore& store, const CaseKey& key, std::optional<CaseKey> other,
                           const QString& author);

/// What is shown beside a study's record.
struct RecordContext {
    std::vector<RecordChange> history;
    /// The patient's, this one among them.
    std::vector<Case> studies;
};
Result<RecordContext> recordContextOf(const CaseStore& store, const CaseKey& key);

} // namespace nightscore
