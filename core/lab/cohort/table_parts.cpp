#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/lab/cohort/dictionary.h"

namespace nightscore {

Row& Row::text(const QString& column, const QString& value) {
    cells_[column] = asTextCell(value);
    return *this;
}

Row& Row::number(const QString& column, std::optional<double> value) {
    cells_[column] = formatNumber(value.value_or(NAN));
    return *this;
}

Row& Row::seconds(const QString& column, Time value) {
    cells_[column] = formatSeconds(value);
    return *this;
}

Row& Row::count(const QString& column, std::int64_t value) {
    cells_[column] = QString::number(value);
    return *this;
}

Row& Row::covariate(const QString& heading, const QString& value) {
    covariates_[heading] = parseNumber(value) ? QString(value).replace(',', '.') : asTextCell(value);
    return *this;
}

QString Row::cell(const Column& column) const {
    const auto& cells = column.covariate.isEmpty() ? cells_ : covariates_;
    const auto found = cells.find(column.covariate.isEmpty() ? column.name : column.covariate);
    return found != cells.end() ? found->second : QString();
}

bool TableParts::wants(const QString& table) const {
    return std::ranges::find(tables_, table, &TableSpec::name) != tables_.end();
}

void TableParts::add(const QString& table, const Row& row) {
    const auto spec = std::ranges::find(tables_, table, &TableSpec::name);
    if (spec == tables_.end())
        return;
    QStringList cells;
    for (const Column& column : spec->columns)
        cells += row.cell(column);
    bytes_[table] += TableWriter(cells).bytes();
}

} // namespace nightscore
