#pragma once

#include "core/lab/cases/connection.h"

#include <memory>
#include <vector>

namespace nightscore {

/// Milliseconds since 1970, and 0 for never.
inline std::int64_t storedMoment(const QDateTime& moment) {
    return moment.isValid() ? moment.toMSecsSinceEpoch() : 0;
}

/// Makes the folder that `path` lies in, if need be, open to its owner only.
Result<> makePrivateFolderFor(const QString& path);

/// One connection to an SQLite file or a PostgreSQL server, for one thread at a time. Its errors name the
/// file or the address. Statements are written in the SQL that both understand.
class Database {
public:
    enum class Access : std::uint8_t { read, write, create };

    /// A file or folder that this creates is open to its owner only.
    static Result<Database> open(const QString& path, Access access);
    /// An empty file that vanishes when it is closed.
    static Result<Database> temporary(const QString& name);

    /// A private copy that vanishes when it is closed. Its errors name this one's file.
    Result<Database> temporaryCopy() const;
    /// `read` where the file, or the folder that holds its log, is closed to this user's writing; else
    /// `write`.
    static Access accessFor(const QString& path);

    const QString& path() const { return path_; }
    bool isServer() const;
    /// Whether the file has been removed or replaced since it was opened, or the server has gone.
    bool isLost() const { return connection_->isLost(); }
    /// Changes when another connection has written.
    Result<QString> stateOfOthers() const;
    /// Any number of statements, with no values.
    Result<> script(const char* sql) const { return connection_->script(sql); }
    Result<> run(const char* sql, std::initializer_list<SqlValue> values = {},
                 const RowReader& onRow = {}) const {
        return connection_->run(sql, values, onRow);
    }
    Result<> runWithAll(const char* sql, std::span<const SqlValue> values) const {
        return connection_->run(sql, values, {});
    }
    /// The first column of the last row; 0 where there is none.
    Result<std::int64_t> number(const char* sql, std::initializer_list<SqlValue> values = {}) const;
    /// All of `work` or none of it.
    Result<> transaction(const std::function<Result<>()>& work) const;
    /// For several queries that must see one state.
    Result<> snapshot(const std::function<Result<>()>& work) const;
    /// The same two for work that gives a value.
    template <class Value>
    Result<Value> changeAndGive(const std::function<Result<Value>()>& work) const {
        return giving(&Database::transaction, work);
    }
    template <class Value>
    Result<Value> readConsistently(const std::function<Result<Value>()>& work) const {
        return giving(&Database::snapshot, work);
    }
    /// Between files: replaces the content of `target`, by SQLite's backup API.
    Result<> copyTo(const Database& target) const;
    /// Empties the write-ahead log, so that nothing deleted lingers there.
    Result<> truncateLog() const;

private:
    Database(QString path, std::unique_ptr<Connection> connection)
        : path_(std::move(path)), connection_(std::move(connection)) {}
    template <class Value>
    Result<Value> giving(Result<> (Database::*enclose)(const std::function<Result<>()>&) const,
                         const std::function<Result<Value>()>& work) const {
        Result<Value> outcome;
        RETURN_IF_ERROR((this->*enclose)([&] { return (outcome = work()).map([](const Value&) {}); }));
        return outcome;
    }
    Result<> within(const char* begin, const std::function<Result<>()>& work) const;

    QString path_;
    std::unique_ptr<Connection> connection_;
};

} // namespace nightscore
