#include "core/lab/cases/patients.h"

#include "core/lab/cases/columns.h"
#include "core/lab/cases/store.h"
#include "core/night/patient/identity.h"

namespace nightscore {

PatientTable::PatientTable(const CaseStore& store) : store_(store), database_(store.database()) {}

Result<PatientNumber> PatientTable::addPatient(const Patient& patient) const {
    return database_.number(
        "INSERT INTO patients (code, name, sex, birth_date) VALUES (?, ?, ?, ?) RETURNING id",
        {patient.id, patient.name, patient.sex, patient.birthDate.toString(Qt::ISODate)});
}

Result<PatientNumber> PatientTable::patientFor(const Case& theCase) const {
    const Patient& patient = theCase.patient;
    if (theCase.synthetic || !namesOnePerson(patient))
        return addPatient(patient);
    ASSIGN_OR_RETURN(
        const PatientNumber known,
        database_.number("SELECT id FROM patients WHERE code = ? AND name = ? AND sex = ? AND birth_date = ?",
                         {patient.id, patient.name, patient.sex, patient.birthDate.toString(Qt::ISODate)}));
    return known != 0 ? known : addPatient(patient);
}

Result<> PatientTable::dropIfWithoutStudies(PatientNumber patient) const {
    return database_.run(
        "DELETE FROM patients WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM recordings WHERE patient = ?1)",
        {patient});
}

Result<> PatientTable::setRecord(const CaseKey& key, const PatientRecord& record) const {
    const Patient& patient = record.patient;
    return database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const Case theCase, store_.find(key));
        RETURN_IF_ERROR(
            database_.run("UPDATE patients SET code = ?, name = ?, sex = ?, birth_date = ? WHERE id = ?",
                          {patient.id, patient.name, patient.sex, patient.birthDate.toString(Qt::ISODate),
                           theCase.patientNumber}));
        return store_.update(key, "UPDATE recordings SET details = ?2 WHERE id = ?1",
                             QString(jsonText(record.details, -1)));
    });
}

Result<> PatientTable::setPatient(const CaseKey& key, std::optional<PatientNumber> patient) const {
    return database_.transaction([&]() -> Result<> {
        ASSIGN_OR_RETURN(const Case theCase, store_.find(key));
        ASSIGN_OR_RETURN(const PatientNumber number, patient ? *patient : addPatient(theCase.patient));
        RETURN_IF_ERROR(store_.update(
            key, "UPDATE recordings SET patient = ?2, joined_by_header = 0 WHERE id = ?1", number));
        return dropIfWithoutStudies(theCase.patientNumber);
    });
}

Result<> PatientTable::logRecordChange(const CaseKey& key, const RecordChange& change) const {
    ASSIGN_OR_RETURN(const CaseId id, store_.idOf(key));
    return database_.run(
        "INSERT INTO record_changes (recording, field, before, after, author, made_at) VALUES (?, ?, ?, ?, "
        "?, ?)",
        {id, change.field, change.before, change.after, change.author, storedMoment(change.madeAt)});
}

Result<std::vector<RecordChange>> PatientTable::recordHistory(const CaseKey& key) const {
    std::vector<RecordChange> history;
    RETURN_IF_ERROR(database_.run("SELECT field, before, after, author, made_at FROM record_changes "
                                  "WHERE recording = (SELECT id FROM recordings WHERE uid = ?) ORDER BY id",
                                  {key.uid}, [&](SqlRow& row) {
                                      RecordChange& change = history.emplace_back();
                                      change.field = row.text();
                                      change.before = row.text();
                                      change.after = row.text();
                                      change.author = row.text();
                                      change.madeAt = row.moment();
                                  }));
    return history;
}

Result<std::vector<HeaderFacts>> PatientTable::acceptedHeaders(const CaseKey& key) const {
    std::vector<HeaderFacts> headers;
    RETURN_IF_ERROR(database_.run(
        "SELECT patient_id, patient_name, sex, birth_date, start_date, start_time FROM accepted_headers "
        "WHERE recording = (SELECT id FROM recordings WHERE uid = ?)",
        {key.uid}, [&](SqlRow& row) {
            HeaderFacts& header = headers.emplace_back();
            header.patient = readPatient(row);
            header.start = readStart(row);
        }));
    return headers;
}

Result<> PatientTable::acceptHeader(const CaseKey& key, const HeaderFacts& header) const {
    ASSIGN_OR_RETURN(const CaseId id, store_.idOf(key));
    const auto& [patient, start] = header;
    return database_.run("INSERT INTO accepted_headers VALUES (?, ?, ?, ?, ?, ?, ?)",
                         {id, patient.id, patient.name, patient.sex, patient.birthDate.toString(Qt::ISODate),
                          start.date.toString(Qt::ISODate), start.time.toString(Qt::ISODateWithMs)});
}

} // namespace nightscore
