#pragma once

#include "core/base/common/result.h"

#include <QDateTime>

#include <functional>
#include <memory>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace nightscore {

/// A value for a `?` in a statement. Users' text reaches SQL in no other way.
using SqlValue = std::variant<std::nullptr_t, std::int64_t, QString, QByteArray>;

/// Gives a row's columns one after another, in the order of the query.
class SqlRow {
public:
    explicit SqlRow(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t integer();
    QString text() { return QString::fromUtf8(nextBytes()); }
    QByteArray bytes() { return nextBytes().toByteArray(); }
    QDate date() { return QDate::fromString(text(), Qt::ISODate); }
    /// Stored by `storedMoment`.
    QDateTime moment();

private:
    QByteArrayView nextBytes();

    sqlite3_stmt* statement_;
    int column_ = 0;
};

/// Milliseconds since 1970, and 0 for never.
inline std::int64_t storedMoment(const QDateTime& moment) {
    return moment.isValid() ? moment.toMSecsSinceEpoch() : 0;
}

/// Makes the folder that `path` lies in, if need be, open to its owner only.
Result<> makePrivateFolderFor(const QString& path);

/// One connection to an SQLite file, for one thread at a time. Its errors name the file.
class Database {
public:
    enum class Access : std::uint8_t { read, write, create };

    /// A file or folder that this creates is open to its owner only.
    static Result<Database> open(const QString& path, Access access);

    /// A private copy that vanishes when it is closed. Its errors name this one's file.
    Result<Database> temporaryCopy() const;
    /// `read` where the file, or the folder that holds its log, is closed to this user's writing; else
    /// `write`.
    static Access accessFor(const QString& path);

    const QString& path() const { return path_; }
    /// Whether the file has been removed or replaced since it was opened, so that writes would go nowhere.
    bool hasMoved() const;
    /// Any number of statements, with no values.
    Result<> script(const char* sql) const;
    Result<> run(const char* sql, std::initializer_list<SqlValue> values = {},
                 const std::function<void(SqlRow&)>& onRow = {}) const;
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
    /// Replaces the content of `target`, by SQLite's backup API.
    Result<> copyTo(const Database& target) const;
    /// Empties the write-ahead log, so that nothing deleted lingers there.
    Result<> truncateLog() const;

private:
    struct Close {
        void operator()(sqlite3* connection) const;
    };
    template <class Value>
    Result<Value> giving(Result<> (Database::*enclose)(const std::function<Result<>()>&) const,
                         const std::function<Result<Value>()>& work) const {
        Result<Value> outcome;
        RETURN_IF_ERROR((this->*enclose)([&] { return (outcome = work()).map([](const Value&) {}); }));
        return outcome;
    }
    Result<> within(const char* begin, const std::function<Result<>()>& work) const;
    tl::unexpected<Error> lastError() const;

    QString path_;
    std::unique_ptr<sqlite3, Close> connection_;
};

} // namespace nightscore
