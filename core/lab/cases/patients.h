#pragma once

#include "core/lab/cases/case.h"
#include "core/lab/cases/database.h"

namespace nightscore {

class CaseStore;

/// A store's patients, and what recordings and people have said of them.
class PatientTable {
public:
    explicit PatientTable(const CaseStore& store);

    /// Headers other than the first that a person has accepted for the case.
    Result<std::vector<HeaderFacts>> acceptedHeaders(const CaseKey& key) const;
    Result<> acceptHeader(const CaseKey& key, const HeaderFacts& header) const;

    /// The patient's part changes for all of their studies.
    Result<> setRecord(const CaseKey& key, const PatientRecord& record) const;
    /// With no number, the study gets a patient of its own with the same details.
    Result<> setPatient(const CaseKey& key, std::optional<PatientNumber> patient) const;
    Result<> logRecordChange(const CaseKey& key, const RecordChange& change) const;
    Result<std::vector<RecordChange>> recordHistory(const CaseKey& key) const;

    /// The patient that a new case is of: one who is known, or a new one.
    Result<PatientNumber> patientFor(const Case& theCase) const;
    Result<> dropIfWithoutStudies(PatientNumber patient) const;

private:
    Result<PatientNumber> addPatient(const Patient& patient) const;

    const CaseStore& store_;
    const Database& database_;
};

} // namespace nightscore
