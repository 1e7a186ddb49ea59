#include "core/lab/cases/copying.h"

#include "core/base/common/propagate.h"
#include "core/lab/cases/guards.h"
#include "core/lab/cases/schema.h"

namespace nightscore {
namespace {

struct CopiedColumn {
    QString name;
    /// As SQLite declares it.
    QString type;
    bool isRequired = false;
};

class TableCopy {
public:
    TableCopy(const CaseStore& source, const CaseStore& target, QString table)
        : source_(source), target_(target), table_(std::move(table)) {}

    Result<> run(const Database& definitions, const Progress& progress) {
        QStringList names;
        RETURN_IF_ERROR(definitions.run(
            R"(SELECT name, type, "notnull" FROM pragma_table_info(?))", {table_}, [&](SqlRow& row) {
                columns_.push_back(
                    {.name = row.text(), .type = row.text(), .isRequired = row.integer() != 0});
                names += columns_.back().name;
            }));
        names_ = names.join(", ");
        Result<> outcome;
        RETURN_IF_ERROR(
            source_.database().run(("SELECT " + names_ + " FROM " + table_).toUtf8(), {}, [&](SqlRow& row) {
                outcome =
                    outcome.and_then([&] { return progress.check(); }).and_then([&] { return take(row); });
            }));
        RETURN_IF_ERROR(outcome);
        RETURN_IF_ERROR(flush());
        if (!target_.database().isServer() || names.front() != "id")
            return {};
        return target_.database().script(
            QString("SELECT setval(pg_get_serial_sequence('%1', 'id'), max(id)) FROM %1")
                .arg(table_)
                .toUtf8());
    }

private:
    SqlValue valueIn(SqlRow& row, const CopiedColumn& column) {
        if (row.isNull() && !column.isRequired) {
            row.bytes();
            return nullptr;
        }
        if (column.type == "INTEGER")
            return row.integer();
        const QByteArray bytes = row.bytes();
        waitingBytes_ += bytes.size();
        if (column.type == "BLOB")
            return bytes;
        const bool isPlace = column.name == "path" || column.name == "unpacked_into";
        return isPlace ? target_.labFolder().storedPlaceOf(source_.labFolder().pathOf(bytes))
                       : QString::fromUtf8(bytes);
    }

    Result<> take(SqlRow& row) {
        constexpr std::size_t mostRows = 200;
        constexpr qsizetype mostBytes = 4 << 20;
        for (const CopiedColumn& column : columns_)
            waiting_.push_back(valueIn(row, column));
        return waiting_.size() < mostRows * columns_.size() && waitingBytes_ < mostBytes ? Result<>()
                                                                                         : flush();
    }

    Result<> flush() {
        if (waiting_.empty())
            return {};
        const QString row = '(' + QStringList(std::ssize(columns_), "?").join(',') + ')';
        const QString sql = "INSERT INTO " + table_ + " (" + names_ + ") VALUES " +
                            QStringList(std::ssize(waiting_) / std::ssize(columns_), row).join(',');
        waitingBytes_ = 0;
        return target_.database().runWithAll(sql.toUtf8(), std::exchange(waiting_, {}));
    }

    const CaseStore& source_;
    const CaseStore& target_;
    QString table_;
    std::vector<CopiedColumn> columns_;
    QString names_;
    std::vector<SqlValue> waiting_;
    qsizetype waitingBytes_ = 0;
};

} // namespace

Result<std::int64_t> copyCases(const CaseStore& source, const CaseStore& target, const Progress& progress) {
    const Database& database = target.database();
    ASSIGN_OR_RETURN(const Database definitions, emptyTables());
    return database.changeAndGive<std::int64_t>([&]() -> Result<std::int64_t> {
        ASSIGN_OR_RETURN(const std::int64_t present, database.number("SELECT count(*) FROM recordings"));
        if (present > 0)
            return failIn(database.path(),
                          Tr::tr("it holds cases already, and a copy goes only into an empty database"));
        RETURN_IF_ERROR(source.logExport());
        RETURN_IF_ERROR(dropGuards(database));
        RETURN_IF_ERROR(database.script("DELETE FROM taken"));
        RETURN_IF_ERROR(source.database().snapshot([&]() -> Result<> {
            // The last table says which windows are open.
            for (const char* table : std::span(tableNames).first(tableNames.size() - 1))
                RETURN_IF_ERROR(TableCopy(source, target, table).run(definitions, progress));
            return {};
        }));
        RETURN_IF_ERROR(addGuards(database));
        if (database.isServer())
            RETURN_IF_ERROR(database.script("ANALYZE recordings, patients, scorings, runs, reports"));
        return database.number("SELECT count(*) FROM recordings");
    });
}

} // namespace nightscore
