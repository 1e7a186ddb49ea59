#include "core/lab/commands/records.h"

#include "core/night/scoring/proposal_limits.h"

namespace nightscore {
namespace {

Result<> logDifferences(const CaseStore& store, const CaseKey& key, const PatientRecord& before,
                        const PatientRecord& after, const QString& author) {
    for (const RecordField& field : recordFields())
        if (field.textIn(before) != field.textIn(after))
            RETURN_IF_ERROR(store.patients().logRecordChange(key, {.field = field.key,
                                                                   .before = field.textIn(before),
                                                                   .after = field.textIn(after),
                                                                   .author = author,
                                                                   .madeAt = QDateTime::currentDateTime()}));
    return {};
}

Result<> dropRunsOfInfant(const CaseStore& store, const CaseKey& key) {
    ASSIGN_OR_RETURN(const Case theCase, store.find(key));
    return checkAgeIsStaged(theCase.age()) ? Result<>() : store.scorings().dropRuns(key);
}

} // namespace

bool changesThePatient(const PatientRecord& record, const RecordEntries& entries) {
    return withEntries(record, entries).value_or(record).patient != record.patient;
}

Result<Case> editRecord(const CaseStore& store, const CaseKey& key, const RecordEntries& entries,
                        const QString& author, PatientChange meaning) {
    return store.database().changeAndGive<Case>([&]() -> Result<Case> {
        ASSIGN_OR_RETURN(const Case theCase, meaning == PatientChange::anotherPerson
                                                 ? changePatient(store, key, {}, author)
                                                 : store.find(key));
        ASSIGN_OR_RETURN(const PatientRecord edited, withEntries(theCase.record(), entries));
        ASSIGN_OR_RETURN(const std::vector<Case> studies, store.studiesOf(theCase.patientNumber));
        if (studies.size() > 1 && meaning == PatientChange::unstated && edited.patient != theCase.patient)
            return fail(Tr::tr("This patient has %1 studies. Say whether this corrects all of them, or this "
                               "study is another person's.")
                            .arg(studies.size()),
                        Error::Kind::needsWhichPatient);
        for (const Case& one : studies) {
            const PatientRecord before = one.record();
            RETURN_IF_ERROR(logDifferences(
                store, one.key, before,
                one.key == key ? edited : PatientRecord{edited.patient, before.details}, author));
        }
        RETURN_IF_ERROR(store.patients().setRecord(key, edited));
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
        RETURN_IF_ERROR(store.patients().setPatient(key, patient));
        RETURN_IF_ERROR(dropRunsOfInfant(store, key));
        ASSIGN_OR_RETURN(Case after, store.find(key));
        if (before.patientNumber != after.patientNumber)
            RETURN_IF_ERROR(
                store.patients().logRecordChange(key, {.field = "patient",
                                                       .before = QString::number(before.patientNumber),
                                                       .after = QString::number(after.patientNumber),
                                                       .author = author,
                                                       .madeAt = QDateTime::currentDateTime()}));
        RETURN_IF_ERROR(logDifferences(store, key, before.record(), after.record(), author));
        return after;
    });
}

Result<RecordContext> recordContextOf(const CaseStore& store, const CaseKey& key) {
    ASSIGN_OR_RETURN(const Case theCase, store.find(key));
    RecordContext context;
    ASSIGN_OR_RETURN(context.history, store.patients().recordHistory(key));
    ASSIGN_OR_RETURN(context.studies, store.studiesOf(theCase.patientNumber));
    return context;
}

} // namespace nightscore
