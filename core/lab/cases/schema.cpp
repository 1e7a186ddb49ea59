#include "core/lab/cases/schema.h"

#include "core/base/common/propagate.h"
#include "core/lab/cases/guards.h"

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
)",
                                R"(
-- A case's chain of signed reports. Its result is the last link.
CREATE TABLE reports (
    recording INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE, link INTEGER NOT NULL,
    scoring INTEGER NOT NULL REFERENCES scorings ON DELETE CASCADE, is_final INTEGER NOT NULL,
    signed_at INTEGER NOT NULL, replaces INTEGER, reason TEXT NOT NULL,
    patient_id TEXT NOT NULL, patient_name TEXT NOT NULL, sex TEXT NOT NULL, birth_date TEXT NOT NULL,
    study_date TEXT NOT NULL,
    PRIMARY KEY (recording, link), UNIQUE (scoring, is_final),
    CHECK (replaces IS NULL OR trim(reason) != '')) WITHOUT ROWID;
CREATE TABLE claims (
    recording INTEGER PRIMARY KEY REFERENCES recordings ON DELETE CASCADE, window_token TEXT NOT NULL,
    name TEXT NOT NULL);
CREATE TABLE taken (night TEXT NOT NULL, file_state TEXT NOT NULL, PRIMARY KEY (night, file_state)) WITHOUT ROWID;
ALTER TABLE scorings ADD reviews INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scorings ADD returned_by TEXT NOT NULL DEFAULT '';
ALTER TABLE scorings ADD return_note TEXT NOT NULL DEFAULT '';
ALTER TABLE recordings ADD is_anonymous INTEGER NOT NULL DEFAULT 0;
ALTER TABLE recordings ADD joined_by_header INTEGER NOT NULL DEFAULT 0;
ALTER TABLE recordings ADD unpacked_into TEXT NOT NULL DEFAULT '';

-- A scoring that came anonymously is dated in 1970.
UPDATE recordings SET is_anonymous = start_date = '' AND (SELECT created_at FROM scorings
    WHERE recording = recordings.id ORDER BY id LIMIT 1) < unixepoch('1971-01-01') * 1000;
UPDATE recordings SET joined_by_header = EXISTS (SELECT 1 FROM recordings other
        WHERE other.patient = recordings.patient AND other.id != recordings.id
        AND other.patient_id = recordings.patient_id AND other.patient_name = recordings.patient_name)
    AND NOT EXISTS (SELECT 1 FROM record_changes WHERE recording = recordings.id AND field = 'patient');

-- The result stays what it was, and comes after all that was signed before it. A signature of 0.1 was final.
CREATE TEMP VIEW issued AS
    SELECT s.recording, s.id AS scoring, coalesce(g.role, 1) AS is_final,
        coalesce(g.signed_at, s.signed_at) AS signed_at, s.signed_at AS begun_at, s.reason,
        s.id = c.signed_scoring AS is_result, CAST(g.json AS TEXT) AS json,
        c.patient_id, c.patient_name, c.sex, c.birth_date, c.start_date
    FROM scorings s JOIN recordings c ON c.id = s.recording LEFT JOIN signatures g ON g.scoring = s.id
    WHERE s.signed_by != '' AND (s.id = c.signed_scoring OR s.signed_at < coalesce(
        (SELECT max(signed_at) FROM signatures WHERE scoring = c.signed_scoring),
        (SELECT signed_at FROM scorings WHERE id = c.signed_scoring)));
INSERT INTO reports SELECT recording,
    row_number() OVER (PARTITION BY recording ORDER BY is_result, begun_at, scoring, is_final),
    scoring, is_final, signed_at, NULL, reason,
    iif(json IS NULL, patient_id, coalesce(json ->> 'patient_id', '')),
    iif(json IS NULL, patient_name, coalesce(json ->> 'patient_name', '')),
    iif(json IS NULL, sex, coalesce(json ->> 'sex', '')),
    iif(json IS NULL, birth_date, coalesce(json ->> 'birth_date', '')),
    iif(json IS NULL, start_date, coalesce(json ->> 'date', '')) FROM issued;
DROP VIEW issued;
UPDATE reports SET reason = iif(trim(reason) = '', 'not recorded', reason), replaces = (SELECT max(link)
        FROM reports earlier WHERE recording = reports.recording AND is_final AND link < reports.link)
    WHERE EXISTS (SELECT 1 FROM reports earlier WHERE recording = reports.recording AND is_final AND link < reports.link);
UPDATE recordings SET current_scoring = signed_scoring WHERE signed_scoring IS NOT NULL
    AND (SELECT signed_by FROM scorings WHERE id = current_scoring) != '';
ALTER TABLE recordings DROP COLUMN signed_scoring;

-- The other recordings of a test of naps, as they were when its last report was signed.
CREATE TABLE covered_naps (
    recording INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE,
    member INTEGER NOT NULL REFERENCES recordings ON DELETE CASCADE, state TEXT NOT NULL,
    PRIMARY KEY (recording, member)) WITHOUT ROWID;

-- What lists read of a scoring's options and last edit.
ALTER TABLE scorings ADD study_type INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scorings ADD is_sample INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scorings ADD test_recordings TEXT NOT NULL DEFAULT '';
ALTER TABLE scorings ADD changed_by TEXT NOT NULL DEFAULT '';
UPDATE scorings SET study_type = coalesce(options ->> 'studyType', 0), is_sample = options ->> 'sample' IS NOT NULL,
    changed_by = coalesce((SELECT author FROM changes WHERE scoring = scorings.id AND revision = scorings.revision), '');
CREATE INDEX samples ON scorings (id) WHERE is_sample = 1;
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
    return checkIsKnownVersion(database, version).map([&] { return version; });
}

Result<> checkIsKnownVersion(const Database& database, std::int64_t version) {
    if (version > std::ssize(migrations) || version < 0)
        return failIn(
            database.path(),
            Tr::tr(
                "a newer Nightscore wrote it (format %1, and this one reads up to %2). It was left untouched")
                .arg(version)
                .arg(migrations.size()));
    return {};
}

QByteArray napStatesView(const Database& database) {
    const auto listOf = [&](const char* entry, const char* order) {
        return database.isServer() ? QString("string_agg(%1, ',' ORDER BY %2)").arg(entry, order)
                                   : QString("group_concat(%1)").arg(entry);
    };
    // 12 and 13 are the lights.
    return QString(R"(DROP VIEW IF EXISTS nap_states; CREATE VIEW nap_states AS SELECT id, patient,
    coalesce((SELECT %1 FROM labels WHERE scoring = result), '') || '|' ||
    coalesce((SELECT %2 FROM events WHERE scoring = result AND type IN (12, 13)), '') AS state
    FROM (SELECT id, patient, coalesce((SELECT scoring FROM reports WHERE recording = recordings.id
        ORDER BY link DESC LIMIT 1), current_scoring) AS result FROM recordings) AS results;)")
        .arg(listOf("epoch || ':' || stage", "epoch"), listOf("type || ':' || onset", "events.id"))
        .toUtf8();
}

Result<Database> emptyTables() {
    ASSIGN_OR_RETURN(Database empty, Database::temporary("SQLite"));
    RETURN_IF_ERROR(migrate(empty));
    return empty;
}

std::int64_t latestSchemaVersion() {
    return std::ssize(migrations);
}

Result<> migrate(const Database& database) {
    return database.transaction([&]() -> Result<> {
        // Another program may have been quicker.
        ASSIGN_OR_RETURN(std::int64_t version, schemaVersionOf(database));
        if (version == latestSchemaVersion())
            return {};
        RETURN_IF_ERROR(dropGuards(database));
        for (; version < std::ssize(migrations); ++version)
            RETURN_IF_ERROR(database.script(migrations[version]));
        RETURN_IF_ERROR(database.script(napStatesView(database)));
        RETURN_IF_ERROR(addGuards(database));
        return database.script(QString("PRAGMA application_id = %1; PRAGMA user_version = %2")
                                   .arg(applicationId)
                                   .arg(version)
                                   .toUtf8());
    });
}

Result<> checkIntegrity(const Database& database) {
    // A server checks its own pages and references.
    if (database.isServer())
        return {};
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
