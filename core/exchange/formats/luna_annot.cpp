// Luna's .annot. With its heading row it is a table like any other; this reads the form without.

#include "core/base/numbers.h"
#include "core/exchange/timed_table.h"

namespace nightscore {

Reading readLunaAnnot(const ScoringSource& source) {
    const QStringList columns{"class", "instance", "channel", "start", "stop", "meta"};
    const auto rows = splitRows(source.text, '\t');
    if (!rows)
        return std::nullopt;
    Table table{.columns = columns};
    for (const TableRow& row : *rows) {
        if (isComment(row.cell(0)))
            continue;
        if (row.cells.size() < columns.size() - 1 && table.rows.empty())
            return std::nullopt;
        table.rows.push_back(row);
    }
    if (table.rows.empty() || !table.rows.front().cell(3).contains(QRegularExpression(R"(^[\d.])")))
        return std::nullopt;
    return readTimedTable(table, TableLayout::of(table), source.codes);
}

ExportedText writeLunaAnnot(const ScoringDocument& document) {
    const auto orDot = [](const QString& text) { return text.isEmpty() ? "." : asTextCell(text); };
    TableWriter table({"class", "instance", "channel", "start", "stop", "meta"}, '\t');
    for (Epoch epoch; epoch < document.stages.endEpoch(); ++epoch)
        table.addRow({nameOf(document.stages[epoch]), ".", ".", formatSeconds(onsetOf(epoch)),
                      formatSeconds(onsetOf(epoch + 1)), "."});
    for (const Event& event : document.events)
        table.addRow({QString(infoOf(event.type).key).replace(' ', '_'), orDot(event.text),
                      orDot(event.channel), formatSeconds(event.onset), formatSeconds(event.end()), "."});
    return {table.bytes()};
}

} // namespace nightscore
