#include "core/lab/commands/records.h"

#include "core/night/scoring/proposal_limits.h"

namespace nightscore {
namespace {

Result<> logDifferences(const CaseStore& store, const CaseKey& key, const PatientRecord& before,
                        const PatientRecord& after, const QString& author) {
    for (const RecordField& field : recordFields())
        if (field.textIn(before) != field.textIn(after))
            RETURN_IF_ERROR(store.logRecordChange(key, {.field = field.key,
                                                        .before = field.textIn(before),
                                                        .after = field.textIn(after),
                                                        .author = author,
                                                        .madeAt = QDateTime::currentDateTime()}));
    return {};
}

Result<> dropRunsOfInfant(const CaseStore& store, const CaseKey& key) {
    ASSIGN_OR_RETURN(const Case study, store.find(key));
    return checkAgeIsStaged(study.age()) ? Result<>() : store.dropRuns(key);
}

} // namespace

Result<Case> editRecord(const CaseStore& store, const CaseKey& key, const RecordEntries& entries,
                        const QString& author) {
    return store.database().changeAndGive<Case>([&]() -> Result<Case> {
        ASSIGN_OR_RETURN(const Case study, store.find(key));
        ASSIGN_OR_RETURN(const PatientRecord edited, withEntries(study.record(), entries));
        ASSIGN_OR_RETURN(const std::vector<Case> studies, store.studiesOf(study.patientNumber));
        for (const Case& one : studies) {
            const PatientRecord before = one.record();
            RETURN_IF_ERROR(logDifferences(
                store, one.key, before, one.key == key ? edited : PatientRecord{edited.patient, before.study},
                author));
        }
        RETURN_IF_ERROR(store.setRecord(key, edited));
        for (const Case& one : studies)
            RETURN_IF_ERROR(dropRunsOfInfant(store, one.key));
        return store.find(key);
    });
}

Result<Case> changePatient(const CaseStore& store, const CaseKey& key, std::optional<CaseKey> other,
                           const QString& author) {
    return store.database().changeAndGive<Case>([&]() -> Result<Case> {
        ASSIGN_OR_RETURN(const Case before, store.find(key));
        std::optional<PatientNumber> patient;
        if (other) {
            ASSIGN_OR_RETURN(patient, store.find(*other).map(&Case::patientNumber));
        }
        RETURN_IF_ERROR(store.setPatient(key, patient));
        RETURN_IF_ERROR(dropRunsOfInfant(store, key));
        ASSIGN_OR_RETURN(Case after, store.find(key));
        if (before.patientNumber != after.patientNumber)
            RETURN_IF_ERROR(store.logRecordChange(key, {.field = "patient",
                                                        .before = QString::number(before.patientNumber),
                                                        .after = QString::number(after.patientNumber),
                                                        .author = author,
                                                        .madeAt = QDateTime::currentDateTime()}));
        RETURN_IF_ERROR(logDifferences(store, key, before.record(), after.record(), author));
        return after;
    });
}

Result<RecordContext> recordContextOf(const CaseStore& store, const CaseKey& key) {
    ASSIGN_OR_RETURN(const Case study, store.find(key));
    RecordContext context;
    ASSIGN_OR_RETURN(context.history, store.recordHistory(key));
    ASSIGN_OR_RETURN(context.studies, store.studiesOf(study.patientNumber));
    return context;
}

} // namespace nightscore
