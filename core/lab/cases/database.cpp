#include "core/lab/cases/database.h"

#include "core/base/common/faults.h"
#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/base/common/utc.h"
#include "core/base/system/file_locks.h"
#include "core/base/system/system.h"
#include "core/lab/cases/places.h"

#include <sqlite3.h>

#include <mutex>

namespace nightscore {

namespace {

/// A write that is tried again each moment would otherwise fill the log.
thread_local int lastLoggedCode = SQLITE_OK;

struct Binder {
    sqlite3_stmt* statement;
    int place;

    int operator()(std::nullptr_t) const { return sqlite3_bind_null(statement, place); }
    int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, place, value); }
    int operator()(const QString& text) const {
        return sqlite3_bind_text16(statement, place, text.utf16(), int(2 * text.size()), SQLITE_STATIC);
    }
    int operator()(const QByteArray& bytes) const {
        return sqlite3_bind_blob64(statement, place, bytes.constData(), bytes.size(), SQLITE_STATIC);
    }
};

/// Without its locks, this program would look absent to the next one, which would then delete the log that is
/// still being written.
void keepLocksThroughForeignCloses() {
    static std::once_flag once;
    std::call_once(once, [] {
        sqlite3_vfs* files = sqlite3_vfs_find(nullptr);
        for (const auto& [name, function] : os::lockKeepingCalls())
            if (const int status = files->xSetSystemCall(files, name, function); status != SQLITE_OK)
                logFault("SQLite refused a call that keeps its locks", status);
    });
}

/// SQLite gives its log files the permissions of the database, or on Windows those of its folder.
Result<> createPrivately(const QString& path) {
    RETURN_IF_ERROR(makePrivateFolderFor(path));
    QFile file(path);
    if (file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        os::makePrivate(toPath(path));
    else if (!file.exists())
        return failIn(path, file.errorString());
    return {};
}

} // namespace

Result<> makePrivateFolderFor(const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    if (folder.exists())
        return {};
    if (!folder.mkpath("."))
        return failIn(path, Tr::tr("its folder cannot be made"));
    os::makePrivate(toPath(folder.path()));
    return {};
}

std::int64_t SqlRow::integer() {
    return sqlite3_column_int64(statement_, column_++);
}

QDateTime SqlRow::moment() {
    const std::int64_t stored = integer();
    return stored == 0 ? QDateTime() : utcAfter(stored);
}

QByteArrayView SqlRow::nextBytes() {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_, column_));
    return {data, sqlite3_column_bytes(statement_, column_++)};
}

void Database::Close::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

Result<Database> Database::open(const QString& path, Access access) {
    keepLocksThroughForeignCloses();
    if (access == Access::create)
        RETURN_IF_ERROR(createPrivately(path));
    sqlite3* connection = nullptr;
    QByteArray address = sqliteAddressOf(QFileInfo(path).absoluteFilePath());
    // Else SQLite would need to make its log files beside the database, even to read it.
    if (access == Access::read && accessFor(path) == Access::read && !QFileInfo::exists(path + "-wal"))
        address += "?immutable=1";
    const int mode = access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
    const int status =
        sqlite3_open_v2(address, &connection, mode | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    Database database;
    database.path_ = path;
    database.connection_.reset(connection);
    if (status != SQLITE_OK)
        return database.lastError();
    sqlite3_busy_timeout(connection, 5000);
    return database;
}

Result<Database> Database::temporaryCopy() const {
    sqlite3* connection = nullptr;
    const int status = sqlite3_open("", &connection);
    Database copy;
    copy.path_ = path_;
    copy.connection_.reset(connection);
    if (status != SQLITE_OK)
        return copy.lastError();
    RETURN_IF_ERROR(copyTo(copy));
    return copy;
}

Database::Access Database::accessFor(const QString& path) {
    const QFileInfo file(path);
    const bool isProtected =
        file.exists() && (!file.isWritable() || !QFileInfo(file.canonicalPath()).isWritable());
    return isProtected ? Access::read : Access::write;
}

bool Database::hasMoved() const {
    int moved = 0;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

tl::unexpected<Error> Database::lastError() const {
    const int code = sqlite3_errcode(connection_.get());
    if (code != std::exchange(lastLoggedCode, code))
        logFault("database error", code);
    if (code == SQLITE_READONLY)
        return failIn(path_, Tr::tr("it is read-only, so nothing can be changed in it"));
    if (code == SQLITE_BUSY)
        return failIn(path_, Tr::tr("another program is holding it locked"));
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        return failIn(path_, Tr::tr("it is damaged, or it is no case database"), Error::Kind::damaged);
    if (code == SQLITE_FULL)
        return failIn(path_, Tr::tr("the disk is full"));
    return failIn(path_, sqlite3_errmsg(connection_.get()));
}

Result<> Database::script(const char* sql) const {
    if (sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr) != SQLITE_OK)
        return lastError();
    return {};
}

Result<> Database::run(const char* sql, std::initializer_list<SqlValue> values,
                       const std::function<void(SqlRow&)>& onRow) const {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr) != SQLITE_OK)
        return lastError();
    const auto finalise = qScopeGuard([statement] { sqlite3_finalize(statement); });
    int place = 0;
    for (const SqlValue& value : values)
        if (std::visit(Binder{statement, ++place}, value) != SQLITE_OK)
            return lastError();
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW)
        if (SqlRow row(statement); onRow)
            onRow(row);
    if (status != SQLITE_DONE)
        return lastError();
    return {};
}

Result<std::int64_t> Database::number(const char* sql, std::initializer_list<SqlValue> values) const {
    std::int64_t value = 0;
    RETURN_IF_ERROR(run(sql, values, [&](SqlRow& row) { value = row.integer(); }));
    return value;
}

Result<> Database::within(const char* begin, const std::function<Result<>()>& work) const {
    if (sqlite3_get_autocommit(connection_.get()) == 0)
        return work();
    // An exception must not leave the transaction open, or every later write would join it.
    Result<> outcome = script(begin).and_then([&] { return catchingFaults(work); }).and_then([this] {
        return script("COMMIT");
    });
    if (!outcome)
        std::ignore = script("ROLLBACK");
    return outcome;
}

Result<> Database::transaction(const std::function<Result<>()>& work) const {
    return within("BEGIN IMMEDIATE", work);
}

Result<> Database::snapshot(const std::function<Result<>()>& work) const {
    return within("BEGIN", work);
}

Result<> Database::copyTo(const Database& target) const {
    sqlite3_backup* backup = sqlite3_backup_init(target.connection_.get(), "main", connection_.get(), "main");
    const int status = backup != nullptr ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
    if (sqlite3_backup_finish(backup) != SQLITE_OK || backup == nullptr)
        return target.lastError();
    if (status != SQLITE_DONE)
        return failIn(target.path_, sqlite3_errstr(status));
    return {};
}

Result<> Database::truncateLog() const {
    if (sqlite3_wal_checkpoint_v2(connection_.get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr) !=
        SQLITE_OK)
        return lastError();
    return {};
}

} // namespace nightscore
