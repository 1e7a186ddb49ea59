// Luna's .annot. With its heading row it is a table like any other; this reads the form without.

#include "core/base/common/numbers.h"
#include "core/night/exchange/facts.h"
#include "core/night/exchange/timed_table.h"

namespace nightscore {

Reading readLunaAnnot(const ScoringSource& source) {
    const QStringList columns{"class", "instance", "channel", "start", "stop", "meta"};
    auto rows = source.text.contains('\t') ? splitRows(source.text, '\t') : std::vector<TableRow>();
    if (!rows)
        return std::nullopt;
    Table table{.columns = columns, .rows = std::move(*rows)};
    std::erase_if(table.rows, [](const TableRow& row) { return isComment(row.cell(0)); });
    if (table.rows.empty())
        return std::nullopt;
    const TableRow& first = table.rows.front();
    static const QRegularExpression time(R"(^([\d.]|[eE]:\d))");
    // Its short form has no channel, and no meta.
    if (first.cells.size() == 4 && !first.cell(1).contains(QRegularExpression(R"(^\d)")) &&
        first.cell(2).contains(time))
        table.columns = {"class", "instance", "start", "stop"};
    const bool reachesStop = !first.cell(table.column({"stop"})).isEmpty();
    const bool hasClass = !parseNumber(first.cell(0));
    const bool hasStart = first.cell(table.column({"start"})).contains(time);
    if (!reachesStop || !hasClass || !hasStart)
        return std::nullopt;
    return readTimedTable(table, TableLayout::of(table), source, source.codes());
}

ExportedText writeLunaAnnot(const ScoringDocument& document) {
    const auto orDot = [](const QString& text) { return text.isEmpty() ? "." : asTextCell(text); };
    QStringList provenance = factsOf(document.provenance);
    // Luna takes key=value pairs between bars, and may split a row at spaces.
    const auto metaOf = [&](QStringList facts, const QString& reviewed) {
        if (reviewed == "0")
            facts += "reviewed=0";
        return orDot((std::exchange(provenance, {}) + facts).join('|').replace(' ', "%20"));
    };
    TableWriter table({"class", "instance", "channel", "start", "stop", "meta"}, '\t');
    for (Epoch epoch; epoch < document.stages.endEpoch(); ++epoch)
        table.addRow({nameOf(document.stages[epoch]), ".", ".", formatSeconds(onsetOf(epoch)),
                      formatSeconds(onsetOf(epoch + 1)), metaOf({}, reviewedCell(document, epoch))});
    for (const Event& event : document.events) {
        QStringList facts = factsOf(event.details);
        if (const QString subtype = subtypeKeyOf(event); !subtype.isEmpty())
            facts += "subtype=" + subtype;
        table.addRow({QString(infoOf(event.type).key).replace(' ', '_'), orDot(event.text),
                      orDot(event.channel), formatSeconds(event.onset), formatSeconds(event.end()),
                      metaOf(facts, reviewedCell(document, event))});
    }
    return {table.bytes()};
}

} // namespace nightscore
