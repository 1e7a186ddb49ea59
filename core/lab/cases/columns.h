#pragma once

#include "core/lab/cases/case.h"
#include "core/lab/cases/database.h"

namespace nightscore {

/// What `readScoringInfo` reads, from a row of `scorings` and its row of `runs` with these names.
inline QByteArray scoringColumns(const QString& scoring, const QString& run) {
    return QString("%1.id, %1.author, %1.source, %2.model, %1.created_at, %1.revision, %1.changed_at, "
                   "%1.signed_by, %1.signed_at, %1.physician, %1.reason, "
                   "%1.study_type, %1.is_sample, %1.changed_by, %1.reviews, %1.returned_by, %1.return_note, "
                   "%1.signed_by != '' AND EXISTS (SELECT 1 FROM reports WHERE scoring = %1.id), "
                   "%1.test_recordings")
        .arg(scoring, run)
        .toUtf8();
}

inline ScoringInfo readScoringInfo(SqlRow& row, const CaseKey& owner) {
    ScoringInfo info{.owner = owner};
    info.id = row.integer();
    info.author = row.text();
    info.source = row.text();
    info.model = row.text();
    info.createdAt = row.moment();
    info.revision = row.integer();
    info.changedAt = row.moment();
    info.signedBy = row.text();
    info.signedAt = row.moment();
    info.physician = row.text();
    info.reason = row.text();
    info.studyType = StudyType(row.integer());
    info.isSample = row.integer() != 0;
    info.changedBy = row.text();
    info.reviews = row.moment();
    info.returnedBy = row.text();
    info.returnNote = row.text();
    info.isIssued = row.integer() != 0;
    if (const QByteArray keys = row.bytes(); !keys.isEmpty())
        info.testRecordings = readJson(keys, [](const Json& json) {
                                  return Result<std::set<QString>>(json.get<std::set<QString>>());
                              }).value_or(std::set<QString>());
    return info;
}

/// From the columns for ID, name, sex and birth date.
inline Patient readPatient(SqlRow& row) {
    Patient patient;
    patient.id = row.text();
    patient.name = row.text();
    patient.sex = row.text();
    patient.birthDate = row.date();
    return patient;
}

inline StartClock readStart(SqlRow& row) {
    StartClock start;
    start.date = row.date();
    start.time = QTime::fromString(row.text(), Qt::ISODateWithMs);
    return start;
}

inline constexpr const char* linkColumns = "l.scoring, l.is_final, l.signed_at, l.reason, l.patient_id, "
                                           "l.patient_name, l.sex, l.birth_date, l.study_date";

inline ReportLink readLink(SqlRow& row) {
    ReportLink link;
    link.scoring = row.integer();
    link.isFinal = row.integer() != 0;
    link.signedAt = row.moment();
    link.reason = row.text();
    link.covers.patient = readPatient(row);
    link.covers.date = row.date();
    return link;
}

} // namespace nightscore
