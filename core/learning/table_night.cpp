#include "core/learning/table_night.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/table.h"
#include "core/staging/feature_table.h"

#include <QFileInfo>

#include <cmath>

namespace nightscore {
namespace {

std::optional<MeasureKind> kindOfColumn(const QString& key) {
    for (const char* band : {"delta", "theta", "alpha", "sigma", "beta"}) {
        if (key == QString("eog") + band)
            return MeasureKind::eog;
        if (key == QString("occipital") + band)
            return MeasureKind::occipital;
    }
    return {};
}

/// NaN where a cell is empty.
Result<PerEpoch<float>> numbersInColumn(const Table& table, int column) {
    constexpr double largestLog = 1000;
    PerEpoch<float> values;
    for (const TableRow& row : table.rows) {
        const QString cell = row.cell(column);
        const std::optional<double> value = parseNumber(cell);
        if (!cell.isEmpty() && (!value || std::abs(*value) > largestLog))
            return row.refuse(Tr::tr("'%1' is no value for %2").arg(cell, table.columns[column]));
        values.push_back(float(value.value_or(NAN)));
    }
    return values;
}

/// `features` is `table` as staging reads it, with epochs for the numbers that the rows skip.
Result<TableNight> nightOfRows(const Table& table, const FeatureTable& features) {
    const auto numberIn = [column = table.column({"epoch"})](const TableRow& row) {
        return parseInteger(row.cell(column)).value_or(0);
    };
    TableNight night;
    for (const TableRow& row : table.rows) {
        const Epoch epoch{numberIn(row) - numberIn(table.rows.front())};
        if (!features.stages.holds(epoch))
            return fail(Tr::tr("it changed while it was read"));
        night.lead.quality.push_back(features.rows.quality[epoch]);
        night.lead.features.push_back(features.rows.features[epoch]);
        night.stages.push_back(features.stages[epoch]);
        night.numbers.push_back(numberIn(row));
    }
    night.description.addEeg({night.lead});
    for (int column = 0; column < table.columns.size(); ++column)
        if (const std::optional<MeasureKind> kind = kindOfColumn(table.columns[column])) {
            ASSIGN_OR_RETURN(PerEpoch<float> values, numbersInColumn(table, column));
            night.description.add(*kind, std::move(values));
        }
    return night;
}

} // namespace

bool isTableName(const QString& path) {
    return QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<TableNight> readTableNight(const QString& path) {
    ASSIGN_OR_RETURN(const auto features, readFeatureTable(path));
    ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
    const auto isHeading = [](const Table& table) { return table.column({"a5logvar", "sef95"}).has_value(); };
    ASSIGN_OR_RETURN(const auto table, findTable(decodeText(bytes), isHeading).map_error(naming(path)));
    if (!features || !table)
        return failIn(path, Tr::tr("it is neither a recording nor a feature table"));
    ASSIGN_OR_RETURN(TableNight night, nightOfRows(*table, *features).map_error(naming(path)));
    night.lead.name = QFileInfo(path).fileName();
    return night;
}

} // namespace nightscore
