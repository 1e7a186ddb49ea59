#include "core/staging/feedback/table_night.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"
#include "core/staging/stager/feature_table.h"

#include <QFileInfo>

#include <cmath>

namespace nightscore {
namespace {

MeasureKind kindOf(Companion companion) {
    constexpr std::array kinds{MeasureKind::eog, MeasureKind::occipital, MeasureKind::chin};
    return kinds[std::size_t(companion)];
}

/// `features` is `table` as staging reads it, with epochs for the numbers that the rows skip.
Result<TableNight> nightOfRows(const Table& table, const FeatureTable& features) {
    const auto numberIn = [column = table.column({"epoch"})](const TableRow& row) {
        return parseInteger(row.cell(column)).value_or(0);
    };
    TableNight night;
    Companions& companions = night.lead.companions;
    companions.sources = features.rows.companions.sources;
    for (const TableRow& row : table.rows) {
        const Epoch epoch{numberIn(row) - numberIn(table.rows.front())};
        if (!features.stages.holds(epoch))
            return fail(Tr::tr("it changed while it was read"));
        night.lead.quality.push_back(features.rows.quality[epoch]);
        night.lead.features.push_back(features.rows.features[epoch]);
        for (std::size_t column = 0; column < companionColumns.size(); ++column)
            companions.columns[column].push_back(features.rows.companions.valueAt(column, epoch));
        night.stages.push_back(features.stages[epoch]);
        night.numbers.push_back(numberIn(row));
    }
    night.description.addEeg({night.lead});
    for (std::size_t column = 0; column < eyeMovementsColumn; ++column)
        night.description.add(kindOf(companionColumns[column].companion), companions.columns[column]);
    return night;
}

} // namespace

bool isTableName(const QString& path) {
    return QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<TableNight> readTableNight(const QString& path) {
    ASSIGN_OR_RETURN(const auto features, readFeatureTable(path));
    ASSIGN_OR_RETURN(const QString text, readText(path, {}, latin1Encoding));
    const auto isHeading = [](const Table& table) { return table.column({"a5logvar", "sef95"}).has_value(); };
    ASSIGN_OR_RETURN(const auto table, findTable(text, isHeading).map_error(naming(path)));
    if (!features || !table)
        return failIn(path, Tr::tr("it is neither a recording nor a feature table"));
    ASSIGN_OR_RETURN(TableNight night, nightOfRows(*table, *features).map_error(naming(path)));
    night.lead.name = QFileInfo(path).fileName();
    return night;
}

} // namespace nightscore
