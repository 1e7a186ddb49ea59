#include "core/lab/cases/sqlite_connection.h"

#include "core/base/common/faults.h"
#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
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

class SqliteRow final : public SqlRow {
public:
    explicit SqliteRow(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t integer() override { return sqlite3_column_int64(statement_, column_++); }
    bool isNull() const override { return sqlite3_column_type(statement_, column_) == SQLITE_NULL; }

private:
    QByteArrayView nextBytes() override {
        const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_, column_));
        return {data, sqlite3_column_bytes(statement_, column_++)};
    }

    sqlite3_stmt* statement_;
    int column_ = 0;
};

} // namespace

Result<std::unique_ptr<Connection>> SqliteConnection::open(const QString& path, Database::Access access) {
    using Access = Database::Access;
    keepLocksThroughForeignCloses();
    if (access == Access::create)
        RETURN_IF_ERROR(createPrivately(path));
    sqlite3* connection = nullptr;
    QByteArray address = sqliteAddressOf(QFileInfo(path).absoluteFilePath());
    // Else SQLite would need to make its log files beside the database, even to read it.
    if (access == Access::read && Database::accessFor(path) == Access::read &&
        !QFileInfo::exists(path + "-wal"))
        address += "?immutable=1";
    const int mode = access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
    const int status =
        sqlite3_open_v2(address, &connection, mode | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    auto opened = std::make_unique<SqliteConnection>(path, connection);
    if (status != SQLITE_OK)
        return opened->lastError();
    sqlite3_busy_timeout(connection, 5000);
    return opened;
}

Result<std::unique_ptr<Connection>> SqliteConnection::temporary(const QString& name) {
    sqlite3* connection = nullptr;
    const int status = sqlite3_open("", &connection);
    auto opened = std::make_unique<SqliteConnection>(name, connection);
    if (status != SQLITE_OK)
        return opened->lastError();
    return opened;
}

SqliteConnection::~SqliteConnection() {
    sqlite3_close(connection_);
}

bool SqliteConnection::isInTransaction() const {
    return sqlite3_get_autocommit(connection_) == 0;
}

bool SqliteConnection::isLost() {
    int moved = 0;
    sqlite3_file_control(connection_, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

tl::unexpected<Error> SqliteConnection::lastError() const {
    const int code = sqlite3_errcode(connection_);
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
    return failIn(path_, sqlite3_errmsg(connection_));
}

Result<> SqliteConnection::script(const char* sql) {
    if (sqlite3_exec(connection_, sql, nullptr, nullptr, nullptr) != SQLITE_OK)
        return lastError();
    return {};
}

Result<> SqliteConnection::run(const char* sql, std::span<const SqlValue> values, const RowReader& onRow) {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(connection_, sql, -1, &statement, nullptr) != SQLITE_OK)
        return lastError();
    const auto finalise = qScopeGuard([statement] { sqlite3_finalize(statement); });
    int place = 0;
    for (const SqlValue& value : values)
        if (std::visit(Binder{statement, ++place}, value) != SQLITE_OK)
            return lastError();
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW)
        if (SqliteRow row(statement); onRow)
            onRow(row);
    if (status != SQLITE_DONE)
        return lastError();
    return {};
}

Result<> SqliteConnection::copyTo(const SqliteConnection& target) const {
    sqlite3_backup* backup = sqlite3_backup_init(target.connection_, "main", connection_, "main");
    const int status = backup != nullptr ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
    if (sqlite3_backup_finish(backup) != SQLITE_OK || backup == nullptr)
        return target.lastError();
    if (status != SQLITE_DONE)
        return failIn(target.path_, sqlite3_errstr(status));
    return {};
}

Result<> SqliteConnection::truncateLog() const {
    if (sqlite3_wal_checkpoint_v2(connection_, nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr) !=
        SQLITE_OK)
        return lastError();
    return {};
}

} // namespace nightscore
