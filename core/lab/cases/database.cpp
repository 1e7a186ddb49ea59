#include "core/lab/cases/database.h"

#include "core/base/common/faults.h"
#include "core/base/common/files.h"
#include "core/base/common/propagate.h"
#include "core/base/common/utc.h"
#include "core/base/system/system.h"
#include "core/lab/cases/places.h"
#include "core/lab/cases/server_connection.h"
#include "core/lab/cases/sqlite_connection.h"

namespace nightscore {
namespace {

SqliteConnection& fileBehind(Connection& connection) {
    return dynamic_cast<SqliteConnection&>(connection);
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

QDateTime SqlRow::moment() {
    const std::int64_t stored = integer();
    return stored == 0 ? QDateTime() : utcAfter(stored);
}

Result<Database> Database::open(const QString& path, Access access) {
    ASSIGN_OR_RETURN(auto connection,
                     isServerAddress(path) ? connectToServer(path) : SqliteConnection::open(path, access));
    return Database(path, std::move(connection));
}

Result<Database> Database::temporary(const QString& name) {
    ASSIGN_OR_RETURN(auto connection, SqliteConnection::temporary(name));
    return Database(name, std::move(connection));
}

Result<Database> Database::temporaryCopy() const {
    ASSIGN_OR_RETURN(Database copy, temporary(path_));
    RETURN_IF_ERROR(copyTo(copy));
    return copy;
}

bool Database::isServer() const {
    return isServerAddress(path_);
}

Database::Access Database::accessFor(const QString& path) {
    const QFileInfo file(path);
    const bool isProtected =
        file.exists() && (!file.isWritable() || !QFileInfo(file.canonicalPath()).isWritable());
    return isProtected ? Access::read : Access::write;
}

Result<std::int64_t> Database::number(const char* sql, std::initializer_list<SqlValue> values) const {
    std::int64_t value = 0;
    RETURN_IF_ERROR(run(sql, values, [&](SqlRow& row) { value = row.integer(); }));
    return value;
}

Result<> Database::within(const char* begin, const std::function<Result<>()>& work) const {
    if (connection_->isInTransaction())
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
    // One writer at a time on a server too, so that what a command has checked still holds when it writes.
    return within(isServer()
                      ? "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(1316184943)"
                      : "BEGIN IMMEDIATE",
                  work);
}

Result<> Database::snapshot(const std::function<Result<>()>& work) const {
    return within(isServer() ? "BEGIN ISOLATION LEVEL REPEATABLE READ" : "BEGIN", work);
}

Result<QString> Database::stateOfOthers() const {
    QString state;
    RETURN_IF_ERROR(run(isServer() ? "SELECT pg_current_snapshot()::text" : "PRAGMA data_version", {},
                        [&](SqlRow& row) { state = row.text(); }));
    return state;
}

Result<> Database::copyTo(const Database& target) const {
    return fileBehind(*connection_).copyTo(fileBehind(*target.connection_));
}

Result<> Database::truncateLog() const {
    return isServer() ? Result<>() : fileBehind(*connection_).truncateLog();
}

} // namespace nightscore
