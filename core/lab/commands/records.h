#pragma once

#include "core/lab/cases/store.h"

namespace nightscore {

/// What it means that a shared patient's name, ID, birth date or sex is changed.
enum class PatientChange : std::uint8_t { unstated, correction, anotherPerson };

/// Whether the entries change who the patient is.
bool changesThePatient(const PatientRecord& record, const RecordEntries& entries);

/// Changes the named fields and logs each change, with every study that it concerns. Gives the case as it
/// then is. Where the patient has other studies, a change of who they are is refused until `meaning` says
/// what it is.
Result<Case> editRecord(const CaseStore& store, const CaseKey& key, const RecordEntries& entries,
                        const QString& author, PatientChange meaning = PatientChange::unstated);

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
