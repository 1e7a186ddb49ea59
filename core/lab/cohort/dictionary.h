#pragma once

#include "core/lab/cohort/settings.h"

#include <map>

/// The tables of a cohort and their columns. What is not listed here is not written.
namespace nightscore {

struct Column {
    QString name;
    QString unit;
    QString method;
    /// Its heading in the table of nights, if it is from there.
    QString covariate;
};

struct TableSpec {
    /// Without `.csv`.
    QString name;
    std::vector<Column> columns;

    QByteArray heading() const;
};

/// Those that the settings ask for. Scripts read the columns, so a new one goes at the end.
std::vector<TableSpec> cohortTables(const CohortSettings& settings);

/// Cells by their columns' names.
class Row {
public:
    Row& text(const QString& column, const QString& value);
    /// No value, and NaN, leave the cell empty.
    Row& number(const QString& column, std::optional<double> value);
    Row& count(const QString& column, std::int64_t value);
    Row& seconds(const QString& column, Time value);
    /// As it was typed, but with a decimal point.
    Row& covariate(const QString& heading, const QString& value);
    QString cell(const Column& column) const;

private:
    std::map<QString, QString> cells_;
    std::map<QString, QString> covariates_;
};

/// Rows as CSV with no heading, for each table.
class TableParts {
public:
    explicit TableParts(const CohortSettings& settings) : tables_(cohortTables(settings)) {}

    bool wants(const QString& table) const;
    /// A row of a table that was not asked for is dropped.
    void add(const QString& table, const Row& row);
    const std::map<QString, QByteArray>& bytes() const { return bytes_; }

private:
    std::vector<TableSpec> tables_;
    std::map<QString, QByteArray> bytes_;
};

} // namespace nightscore
