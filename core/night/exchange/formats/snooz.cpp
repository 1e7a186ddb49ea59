// The annotations of Snooz: a group and a name for each row. The stages are the group "stage", in codes of
// Rechtschaffen and Kales.

#include "core/night/exchange/timed_table.h"

#include <QRegularExpression>

namespace nightscore {

Reading readSnooz(const ScoringSource& source) {
    ASSIGN_OR_RETURN(auto table, findTable(source.text, [](const Table& t) {
                         return t.column({"group"}) && t.column({"name"}) && t.column({"startsec"}) &&
                                t.column({"durationsec"});
                     }));
    if (!table)
        return std::nullopt;
    static const QRegularExpression listMarks(R"([\[\]'"])");
    Table plain{.columns = {"onset", "duration", "stage", "label", "channel"}};
    for (const TableRow& row : table->rows) {
        const auto cell = [&](const char* key) { return row.cell(table->column({key})); };
        const bool isStage = columnKey(cell("group")) == "stage";
        // Either may say what an event is, and the other who or what found it.
        const bool isByGroup =
            !source.labels.senseOf(cell("name")).isKnown() && source.labels.senseOf(cell("group")).isKnown();
        const QString label = isByGroup ? cell("group") : cell("name");
        plain.rows.push_back(
            {.line = row.line,
             .cells = {cell("startsec"), cell("durationsec"), isStage ? cell("name") : QString(),
                       isStage ? QString() : label, cell("channels").remove(listMarks)}});
    }
    ASSIGN_OR_RETURN(StageCodes codes, codesNamed("rk"));
    constexpr int technicalTime = 7;
    codes.stages[technicalTime] = Stage::unscored;
    return readTimedTable(plain, TableLayout::of(plain), source, codes);
}

} // namespace nightscore
