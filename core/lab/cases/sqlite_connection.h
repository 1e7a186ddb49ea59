#pragma once

#include "core/lab/cases/database.h"

struct sqlite3;

namespace nightscore {

class SqliteConnection final : public Connection {
public:
    static Result<std::unique_ptr<Connection>> open(const QString& path, Database::Access access);
    /// An empty one that vanishes when it is closed. Its errors give `name`.
    static Result<std::unique_ptr<Connection>> temporary(const QString& name);

    SqliteConnection(QString path, sqlite3* connection) : path_(std::move(path)), connection_(connection) {}
    ~SqliteConnection() override;
    Q_DISABLE_COPY_MOVE(SqliteConnection)

    Result<> script(const char* sql) override;
    Result<> run(const char* sql, std::span<const SqlValue> values, const RowReader& onRow) override;
    bool isInTransaction() const override;
    bool isLost() override;

    Result<> copyTo(const SqliteConnection& target) const;
    Result<> truncateLog() const;

private:
    tl::unexpected<Error> lastError() const;

    QString path_;
    sqlite3* connection_;
};

} // namespace nightscore
