// One value a line: Luna's .eannot, YASA, ISRUC and DREAMS.

#include "core/base/common/numbers.h"
#include "core/night/exchange/facts.h"
#include "core/night/exchange/timed_table.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

constexpr const char* yasaFactsMark = "; provenance: ";

/// Without what a spreadsheet puts around a single column.
QString bareValue(QStringView line) {
    const auto isPadding = [](QChar c) { return c.isSpace() || c == '"' || c == ',' || c == ';'; };
    while (!line.isEmpty() && isPadding(line.front()))
        line = line.sliced(1);
    while (!line.isEmpty() && isPadding(line.back()))
        line.chop(1);
    return line.toString();
}

/// A short word is no title: skipping a mistyped first stage would shift the whole night.
bool isTitle(const QString& value, LabelReader& labels) {
    if (parseNumber(value) || labels.senseOf(value).asStage)
        return false;
    if (TableLayout::of({.columns = {columnKey(value)}}).stage)
        return true;
    constexpr qsizetype longestWord = 12;
    const bool isElanField = value.startsWith("epoch_") || value.startsWith("time_base");
    return !looksLikeStage(value) && (value.startsWith('[') || value.size() > longestWord || isElanField);
}

bool isOfHeading(const QString& value, LabelReader& labels) {
    return value.startsWith('#') ? isComment(value) : isTitle(value, labels);
}

Result<StageCodes> codesFor(const QString& heading, StageCodes codes) {
    static const QRegularExpression step(R"((?|per (\d{1,2}(?:\.\d+)?) ?s|time_base (\d{1,2}(?:\.\d+)?)))");
    if (const auto legend = codesInLegend(heading); !legend.empty())
        codes = {{}, legend, codes.name.isEmpty() ? codes.step : epochLength};
    if (const auto match = step.match(heading); match.hasMatch()) {
        ASSIGN_OR_RETURN(codes.step, timeOfText(match.captured(1)));
    }
    return codes;
}

/// A whole night may stand in one line. Each value then counts as a line of its own, so that an empty one is
/// noticed. Gives `rows` back where that line is no such list.
std::vector<TableRow> valuesOfLastLine(const ScoringSource& source, std::vector<TableRow> rows) {
    static const QRegularExpression separator(R"([,;\t|])");
    constexpr qsizetype fewestValues = 4;
    constexpr qsizetype longestLine = 8 << 20;
    const QString line = bareValue(source.text.trimmed().section('\n', -1));
    if (line.size() > longestLine)
        return rows;
    const QStringList values =
        line.contains(separator) ? line.split(separator) : line.split(' ', Qt::SkipEmptyParts);
    std::vector<TableRow> split;
    for (std::int64_t number = 0; const QString& cell : values) {
        const QString value = bareValue(cell);
        ++number;
        if (!value.isEmpty() && !parseInteger(value) && !source.labels.senseOf(value).asStage)
            return rows;
        if (!value.isEmpty())
            split.push_back({.line = number, .cells = {value}});
    }
    return values.size() >= fewestValues ? split : rows;
}

} // namespace

Reading readLines(const ScoringSource& source) {
    constexpr qsizetype longestHeading = 1 << 20;
    constexpr std::size_t maxValues = 2'000'000;
    QString heading;
    Table table;
    std::int64_t number = 0;
    for (const QStringView line : qTokenize(source.text, u'\n')) {
        ++number;
        const QString value = bareValue(line);
        if (value.isEmpty())
            continue;
        if (table.rows.size() == maxValues)
            return fail(Tr::tr("it has more than the limit of %1 rows").arg(maxValues));
        if (!table.rows.empty() || !isOfHeading(value, source.labels))
            table.rows.push_back({.line = number, .cells = {value}});
        else if (heading.size() > longestHeading)
            return std::nullopt;
        else
            heading += value + '\n';
    }
    if (table.rows.size() <= 1)
        table.rows = valuesOfLastLine(source, std::move(table.rows));
    const auto isStage = [&](const TableRow& row) {
        const QString value = row.cell(0);
        return parseInteger(value) || source.labels.senseOf(value).asStage || isCoarseStage(value);
    };
    if (std::ranges::none_of(table.rows, isStage))
        return std::nullopt;
    // So many titles are rows of some other table.
    if (heading.count('\n') > std::max<qsizetype>(std::ssize(table.rows), 10) && !heading.startsWith('#'))
        return std::nullopt;
    ASSIGN_OR_RETURN(const StageCodes codes, codesFor(heading, source.codes()));
    if (codes.step < std::chrono::seconds(1))
        return fail(Tr::tr("it passes the limits of 14 days and of one value a second"));
    ASSIGN_OR_RETURN(ScoringDocument document, readTimedTable(table, {.stage = 0}, source, codes));
    RETURN_IF_ERROR(applyFacts(factsIn(heading.section(yasaFactsMark, 1).section('\n', 0, 0)), document));
    if (const std::int64_t before = table.rows.front().line - 1; heading.isEmpty() && before > 0)
        document.warnings +=
            Tr::tr("Empty lines before the first stage, which were not taken as epochs: %1.").arg(before);
    return document;
}

ExportedText writeEannot(const ScoringDocument& document) {
    QByteArray text;
    for (const Stage stage : document.stages)
        text += nameOf(stage).toUtf8() + '\n';
    return {text};
}

ExportedText writeYasa(const ScoringDocument& document) {
    // Scripts skip two lines, so the facts get none of their own.
    const QStringList facts =
        factsOf(document.provenance, FactsAbout::stages) + unreviewedFactsOf(document.provenance);
    QByteArray text = (QString("# 1 value per 30 seconds") + yasaFactsMark + facts.join('|')).toUtf8();
    text += "\n# 0: Wake, 1: N1, 2: N2, 3: N3, 4: REM, -2: Unscored\n";
    for (const Stage stage : document.stages)
        text += QByteArray::number(stage == Stage::unscored ? -2 : int(stage)) + '\n';
    return {text};
}

} // namespace nightscore
