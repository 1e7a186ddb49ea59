#include "core/lab/cases/cache.h"

#include <QFileInfo>

namespace nightscore {

Result<Database> Cache::connect() const {
    ASSIGN_OR_RETURN(Database database, Database::open(path_, Database::Access::create));
    RETURN_IF_ERROR(database.script("PRAGMA secure_delete = ON; CREATE TABLE IF NOT EXISTS results (identity "
                                    "TEXT, key TEXT, value BLOB, PRIMARY KEY (identity, key))"));
    return database;
}

QByteArray Cache::find(const QString& identity, const QString& key) const {
    QByteArray value;
    if (const auto database = connect())
        std::ignore = database->run("SELECT value FROM results WHERE identity = ? AND key = ?",
                                    {identity, key}, [&](SqlRow& row) { value = row.bytes(); });
    return value;
}

void Cache::keep(const QString& identity, const QString& key, const QByteArray& value) const {
    constexpr std::int64_t keptResults = 300;
    if (const auto database = connect())
        std::ignore = database->transaction([&]() -> Result<> {
            RETURN_IF_ERROR(database->run("REPLACE INTO results VALUES (?, ?, ?)", {identity, key, value}));
            return database->run("DELETE FROM results WHERE rowid <= last_insert_rowid() - ?", {keptResults});
        });
}

Result<> Cache::erase(const QString& identity) const {
    if (!QFileInfo::exists(path_))
        return {};
    const Result<> erased = connect().and_then([&](const Database& database) {
        return database.run("DELETE FROM results WHERE identity = ?", {identity});
    });
    return erased || QFile::remove(path_) ? Result<>() : erased;
}

} // namespace nightscore
