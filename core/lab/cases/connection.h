#pragma once

#include "core/base/common/result.h"

#include <QDateTime>

#include <functional>
#include <span>
#include <variant>

namespace nightscore {

/// A value for a `?` in a statement. Users' text reaches SQL in no other way.
using SqlValue = std::variant<std::nullptr_t, std::int64_t, QString, QByteArray>;

/// Gives a row's columns one after another, in the order of the query. NULL reads as 0, or as empty.
class SqlRow {
public:
    SqlRow() = default;
    virtual ~SqlRow() = default;
    Q_DISABLE_COPY_MOVE(SqlRow)

    virtual std::int64_t integer() = 0;
    QString text() { return QString::fromUtf8(nextBytes()); }
    QByteArray bytes() { return nextBytes().toByteArray(); }
    QDate date() { return QDate::fromString(text(), Qt::ISODate); }
    /// Stored by `storedMoment`.
    QDateTime moment();
    /// Of the next column.
    virtual bool isNull() const = 0;

private:
    virtual QByteArrayView nextBytes() = 0;
};

/// It must not use the connection that calls it.
using RowReader = std::function<void(SqlRow&)>;

/// What an engine has to do for a `Database`.
class Connection {
public:
    Connection() = default;
    virtual ~Connection() = default;
    Q_DISABLE_COPY_MOVE(Connection)

    virtual Result<> script(const char* sql) = 0;
    virtual Result<> run(const char* sql, std::span<const SqlValue> values, const RowReader& onRow) = 0;
    virtual bool isInTransaction() const = 0;
    virtual bool isLost() = 0;
};

} // namespace nightscore
