#pragma once

#include "core/base/result.h"

#include <functional>
#include <memory>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace nightscore {

/// A value for a `?` in a statement. Users' text reaches SQL in no other way.
using SqlValue = std::variant<std::nullptr_t, std::int64_t, QString, QByteArray>;

class SqlRow {
public:
    explicit SqlRow(sqlite3_stmt* statement) : statement_(statement) {}
    std::int64_t integer(int column) const;
    QString text(int column) const;
    QByteArray bytes(int column) const;

private:
    sqlite3_stmt* statement_;
};

/// One connection to an SQLite file, for one thread at a time. Its errors name the file.
class Database {
public:
    enum class Access : std::uint8_t { read, write, create };

    /// A file or folder that this creates is open to its owner only.
    static Result<Database> open(const QString& path, Access access);

    const QString& path() const { return path_; }
    /// Any number of statements, with no values.
    Result<> script(const char* sql) const;
    Result<> run(const char* sql, std::initializer_list<SqlValue> values = {},
                 const std::function<void(const SqlRow&)>& onRow = {}) const;
    /// The first column of the last row; 0 where there is none.
    Result<std::int64_t> number(const char* sql, std::initializer_list<SqlValue> values = {}) const;
    /// All of `work` or none of it.
    Result<> transaction(const std::function<Result<>()>& work) const;
    /// For several queries that must see one state.
    Result<> snapshot(const std::function<Result<>()>& work) const;
    /// Replaces the content of `target`, by SQLite's backup API.
    Result<> copyTo(const Database& target) const;
    /// Empties the write-ahead log, so that nothing deleted lingers there.
    Result<> truncateLog() const;

private:
    struct Close {
        void operator()(sqlite3* connection) const;
    };
    Result<> within(const char* begin, const std::function<Result<>()>& work) const;
    tl::unexpected<Error> lastError() const;

    QString path_;
    std::unique_ptr<sqlite3, Close> connection_;
};

} // namespace nightscore
