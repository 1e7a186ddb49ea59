#include "core/night/exchange/whose_stages.h"

#include "core/night/exchange/row_times.h"

namespace nightscore {

Result<QStringList> chooseStageColumn(const Table& table, TableLayout& layout, const ScoringSource& source) {
    const QString chosen = columnKey(source.settings().stageColumn);
    const bool isChosen = !chosen.isEmpty() && table.columns.contains(chosen);
    if (!layout.stage || table.columns.isEmpty())
        return QStringList();
    if (!chosen.isEmpty() && !isChosen)
        return fail(Tr::tr("it has no column '%1'. Its columns: %2")
                        .arg(source.settings().stageColumn, table.columns.join(", ").left(300)));
    const QString heading = table.columns[*layout.stage];
    // A plain heading, or the user's, goes before those that only speak of stages.
    const bool isNamed = isChosen || TableLayout::of({.columns = {heading}}).stage;
    std::vector<int> rivals;
    QStringList headings;
    QStringList others;
    std::vector<int> columns = stageColumnsOf(table);
    for (int index = 0; index < table.columns.size(); ++index) {
        const QString& own = table.columns[index];
        const bool holdsStages = std::ranges::count(columns, index) > 0;
        if (own == heading || (holdsStages && !isNamed && isOfModel(own) == isOfModel(heading))) {
            rivals.push_back(index);
            headings += own;
        } else if (holdsStages) {
            others += own;
        }
    }
    if (rivals.size() > 1) {
        const std::optional<int> number = source.settings().scorer;
        if (!number || *number > std::ssize(rivals))
            return fail(
                Tr::tr("it has %1 columns of stages (%2). Choose one with --stage-column or --scorer-number")
                    .arg(QString::number(rivals.size()), headings.join(", ").left(300)));
        layout.stage = rivals[*number - 1];
    }
    if (others.isEmpty() || isChosen || layout.facts || layout.model)
        return QStringList();
    return QStringList{
        Tr::tr("Its stages are those of the column %1. Passed over, unless --stage-column names one: %2.")
            .arg(table.columns[*layout.stage], others.join(", ").left(300))};
}

Result<QString> chooseScorer(const Table& table, const TableLayout& layout, const ScoringSource& source) {
    if (!layout.scorer)
        return QString();
    const std::optional<int> place = layout.onset ? layout.onset->index : layout.epoch;
    std::map<QString, QString> scorerAt;
    std::map<QString, std::size_t> firstSeen;
    bool sharesTimes = false;
    for (const TableRow& row : table.rows) {
        const QString name = valueIn(row, layout.scorer);
        if (name.isEmpty())
            continue;
        firstSeen.try_emplace(name, firstSeen.size());
        sharesTimes |= scorerAt.try_emplace(row.cell(place), name).first->second != name;
    }
    const bool holdsOnlyEvents = !layout.stage && firstSeen.size() > 1;
    if (!sharesTimes && !holdsOnlyEvents)
        return QString();
    QStringList names(std::ssize(firstSeen));
    for (const auto& [name, index] : firstSeen)
        names[qsizetype(index)] = name;
    const Result<std::size_t> chosen = source.scorerAmong(names.size());
    if (!chosen)
        return fail(QString("%1 (%2)").arg(chosen.error().message, names.join(", ").left(300)));
    return names[qsizetype(*chosen)];
}

} // namespace nightscore
