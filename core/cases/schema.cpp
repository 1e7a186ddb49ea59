#include "core/cases/schema.h"

#include "core/base/propagate.h"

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
)"};

} // namespace

Result<std::int64_t> schemaVersionOf(const Database& database) {
    std::int64_t id = 0;
    std::int64_t version = 0;
    std::int64_t tables = 0;
    RETURN_IF_ERROR(database.run("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                                 "FROM pragma_application_id, pragma_user_version",
                                 {}, [&](const SqlRow& row) {
                                     std::tie(id, version, tables) =
                                         std::tuple(row.integer(0), row.integer(1), row.integer(2));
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

Result<> prepareCaseDatabase(const Database& database) {
    ASSIGN_OR_RETURN(const std::int64_t found, schemaVersionOf(database));
    RETURN_IF_ERROR(database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA "
                                    "foreign_keys = ON; PRAGMA secure_delete = ON"));
    if (found == std::ssize(migrations))
        return {};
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
        database.run("PRAGMA integrity_check(3)", {}, [&](const SqlRow& row) { findings += row.text(0); }));
    RETURN_IF_ERROR(database.run("SELECT DISTINCT \"table\" FROM pragma_foreign_key_check", {},
                                 [&](const SqlRow& row) { findings += row.text(0); }));
    if (findings != QStringList{"ok"})
        return fail(Tr::tr("%1: it is damaged (%2)").arg(database.path(), findings.join("; ")),
                    Error::Kind::damaged);
    return {};
}

} // namespace nightscore
