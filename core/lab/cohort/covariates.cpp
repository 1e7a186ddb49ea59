#include "core/lab/cohort/covariates.h"

#include "core/base/common/files.h"
#include "core/base/common/text.h"

namespace nightscore {

Result<CovariateColumns> CovariateColumns::of(const QString& path, const QString& encoding,
                                              const Table& table, const std::set<std::optional<int>>& taken) {
    ASSIGN_OR_RETURN(const QString text, readText(path, encoding));
    const auto rows = splitRows(text, table.separator).value_or(std::vector<TableRow>());
    const auto typed = std::ranges::find_if(rows, [&](const TableRow& row) {
        return std::ranges::equal(row.cells, table.columns, {}, columnKey);
    });
    const QStringList headings = typed != rows.end() ? typed->cells : table.columns;
    CovariateColumns columns;
    QSet<QString> names;
    for (int column = 0; column < headings.size(); ++column) {
        QString name = fromTextCell(headings[column]).simplified();
        if (name.isEmpty() || taken.contains(column))
            continue;
        while (names.contains(name))
            name += QString("_%1").arg(column + 1);
        names += columns.headings_[column] = name;
    }
    return columns;
}

Covariates CovariateColumns::in(const TableRow& row) const {
    static const QStringList missing{"n/a", "NA", "NaN"};
    Covariates found;
    for (const auto& [column, name] : headings_) {
        const QString value = fromTextCell(row.cell(column));
        found.emplace_back(name, missing.contains(value) ? QString() : value);
    }
    return found;
}

QStringList covariateNamesOf(const CohortMembers& members) {
    QStringList names;
    for (const CohortMember& member : members)
        for (const auto& [name, value] : member.covariates)
            if (!names.contains(name))
                names += name;
    return names;
}

QStringList flippedLeadsOf(const CohortMember& member) {
    QStringList leads;
    for (const auto& [name, value] : member.covariates)
        if (columnKey(name) == "flip")
            for (const QString& lead : value.split(';'))
                leads += lead.trimmed();
    leads.removeAll({});
    return leads;
}

} // namespace nightscore
