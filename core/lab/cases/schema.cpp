#include "core/lab/cases/schema.h"

#include "core/base/common/propagate.h"

#include <array>

namespace nightscore {

namespace {

/// "Nsco"
constexpr std::int64_t applicationId = 0x4E73636F;

/// Entry N takes a database from version N to N + 1. A released entry is never changed.
constexpr std::array migrations{R"(
    CREATE TABLE recordings (
        id INTEGER PRIMARY KEY AUTOINCREMENT, identity TEXT NOT NULL UNIQUE, path TEXT NOT NULL,
        patient_id TEXT NOT NULL, patient_name TEXT NOT NULL, sex TEXT NOT NULL, birth_date TEXT NOT NULL,
        start_date TEXT NOT NULL, start_time TEXT NOT NULL, epochs INTEGER NOT NULL, synthetic INTEGER NOT NULL,
        notes TEXT NOT NULL DEFAULT '', position INTEGER NOT NULL DEFAULT 0, opened_at INTEGER NOT NULL DEFAULT 0,
        current_scoring INTEGER, analysis TEXT NOT NULL DEFAULT '{}');
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY, recording INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
        model TEXT NOT NULL, created_at INTEGER NOT NULL, staging BLOB NOT NULL);
    CREATE TABLE scorings (
        id INTEGER PRIMARY KEY AUTOINCREMENT, recording INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
        author TEXT NOT NULL, source TEXT NOT NULL, created_at INTEGER NOT NULL, run INTEGER REFERENCES runs,
        revision INTEGER NOT NULL DEFAULT 0, options TEXT NOT NULL DEFAULT '{}',
        signed_by TEXT NOT NULL DEFAULT '', signed_at INTEGER NOT NULL DEFAULT 0, reason TEXT NOT NULL DEFAULT '');
    CREATE TABLE labels (
        scoring INTEGER NOT NULL REFERENCES scorings ON DELETE CASCADE, epoch INTEGER NOT NULL,
        stage INTEGER NOT NULL, origin INTEGER NOT NULL, PRIMARY KEY (scoring, epoch)) WITHOUT ROWID;
    CREATE TABLE events (
        scoring INTEGER NOT NULL REFERENCES scorings ON DELETE CASCADE, id INTEGER NOT NULL, type INTEGER NOT NULL,
        onset INTEGER NOT NULL, duration INTEGER NOT NULL, channel TEXT NOT NULL, text TEXT NOT NULL,
        state INTEGER NOT NULL, PRIMARY KEY (scoring, id)) WITHOUT ROWID;
    CREATE TABLE changes (
        scoring INTEGER NOT NULL REFERENCES scorings ON DELETE CASCADE, revision INTEGER NOT NULL,
        author TEXT NOT NULL, made_at INTEGER NOT NULL, edit TEXT NOT NULL, PRIMARY KEY (scoring, revision));
    CREATE INDEX runs_of_recording ON runs (recording, model);
    CREATE INDEX scorings_of_recording ON scorings (recording);
    CREATE INDEX scorings_of_run ON scorings (run);
)",
                                R"(
CREATE TABLE patients (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL, name TEXT NOT NULL, sex TEXT NOT NULL,
    birth_date TEXT NOT NULL);
-- The patient's columns of a recording stay as its header first gave them.
ALTER TABLE recordings RENAME COLUMN identity TO uid;
ALTER TABLE recordings ADD identity TEXT NOT NULL DEFAULT '';
ALTER TABLE recordings ADD opening TEXT NOT NULL DEFAULT '';
ALTER TABLE recordings ADD patient INTEGER REFERENCES patients;
ALTER TABLE recordings ADD details TEXT NOT NULL DEFAULT '{}';
ALTER TABLE recordings ADD signed_scoring INTEGER;
ALTER TABLE scorings ADD changed_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scorings ADD physician TEXT NOT NULL DEFAULT '';
ALTER TABLE scorings ADD interpretation TEXT NOT NULL DEFAULT '';
ALTER TABLE scorings ADD learned BLOB;
ALTER TABLE events ADD details TEXT NOT NULL DEFAULT '';
CREATE TABLE accepted_headers (
    recording INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE, patient_id TEXT NOT NULL,
    patient_name TEXT NOT NULL, sex TEXT NOT NULL, birth_date TEXT NOT NULL, start_date TEXT NOT NULL,
    start_time TEXT NOT NULL);
CREATE TABLE record_changes (
    id INTEGER PRIMARY KEY, recording INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    field TEXT NOT NULL, before TEXT NOT NULL, after TEXT NOT NULL, author TEXT NOT NULL,
    made_at INTEGER NOT NULL);
CREATE TABLE signatures (
    scoring INTEGER NOT NULL REFERENCES scorings ON DELETE CASCADE, role INTEGER NOT NULL, name TEXT NOT NULL,
    account TEXT NOT NULL, signed_at INTEGER NOT NULL, json BLOB NOT NULL, content BLOB NOT NULL,
    pdf BLOB NOT NULL, PRIMARY KEY (scoring, role));
CREATE INDEX recordings_by_identity ON recordings (identity);
CREATE INDEX recordings_by_opening ON recordings (opening);
CREATE INDEX recordings_by_path ON recordings (path);
CREATE INDEX recordings_of_patient ON recordings (patient);
CREATE INDEX patients_by_code ON patients (code, name);
CREATE INDEX headers_of_recording ON accepted_headers (recording);
CREATE INDEX record_changes_of_recording ON record_changes (recording);

CREATE TEMP VIEW first_studies AS SELECT id, min(id) OVER (PARTITION BY patient_id, patient_name, sex,
    birth_date, iif(patient_name != '' AND (patient_id != '' OR birth_date != ''), 0, id)) AS first
    FROM recordings;
INSERT INTO patients SELECT id, patient_id, patient_name, sex, birth_date FROM recordings
    WHERE id IN (SELECT first FROM first_studies);
UPDATE recordings SET patient = first FROM first_studies WHERE first_studies.id = recordings.id;
DROP VIEW first_studies;
UPDATE recordings SET identity = uid, signed_scoring = (SELECT id FROM scorings
    WHERE recording = recordings.id AND signed_by != '' ORDER BY signed_at DESC LIMIT 1);
UPDATE scorings SET changed_at = coalesce((SELECT made_at FROM changes
    WHERE scoring = scorings.id AND changes.revision = scorings.revision), 0);
)"};

} // namespace

Result<std::int64_t> schemaVersionOf(const Database& database) {
    std::int64_t id = 0;
    std::int64_t version = 0;
    std::int64_t tables = 0;
    RETURN_IF_ERROR(database.run("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                                 "FROM pragma_application_id, pragma_user_version",
                                 {}, [&](SqlRow& row) {
                                     id = row.integer();
                                     version = row.integer();
                                     tables = row.integer();
                                 }));
    if (id != applicationId && (id != 0 || tables > 0 || version != 0))
        return failIn(database.path(), Tr::tr("it is another program's database"));
    if (version > std::ssize(migrations) || version < 0)
        return failIn(
            database.path(),
            Tr::tr(
                "a newer Nightscore wrote it (format %1, and this one reads up to %2). It was left untouched")
                .arg(version)
                .arg(migrations.size()));
    return version;
}

std::int64_t latestSchemaVersion() {
    return std::ssize(migrations);
}

Result<> migrate(const Database& database) {
    return database.transaction([&]() -> Result<> {
        // Another program may have been quicker.
        ASSIGN_OR_RETURN(std::int64_t version, schemaVersionOf(database));
        for (; version < std::ssize(migrations); ++version)
            RETURN_IF_ERROR(database.script(migrations[version]));
        return database.script(QString("PRAGMA application_id = %1; PRAGMA user_version = %2")
                                   .arg(applicationId)
                                   .arg(version)
                                   .toUtf8());
    });
}

Result<> checkIntegrity(const Database& database) {
    QStringList findings;
    RETURN_IF_ERROR(
        database.run("PRAGMA integrity_check(3)", {}, [&](SqlRow& row) { findings += row.text(); }));
    RETURN_IF_ERROR(database.run("SELECT DISTINCT \"table\" FROM pragma_foreign_key_check", {},
                                 [&](SqlRow& row) { findings += row.text(); }));
    if (findings != QStringList{"ok"})
        return failIn(database.path(), Tr::tr("it is damaged (%1)").arg(findings.join("; ")),
                      Error::Kind::damaged);
    return {};
}

} // namespace nightscore
