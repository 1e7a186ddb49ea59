// One value a line: Luna's .eannot, YASA, ISRUC and DREAMS.

#include "core/base/numbers.h"
#include "core/exchange/labels.h"
#include "core/exchange/timed_table.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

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
bool isTitle(const QString& value) {
    if (parseNumber(value) || stageOfLabel(value))
        return false;
    return value.startsWith('[') || value.size() > 12 ||
           TableLayout::of({.columns = {columnKey(value)}}).stage;
}

Result<StageCodes> codesFor(const QString& heading, StageCodes codes) {
    static const QRegularExpression step(R"(per (\d{1,2}(?:\.\d+)?) ?s)");
    if (const auto legend = codesInLegend(heading); !legend.empty())
        codes = {{}, legend, codes.name.isEmpty() ? codes.step : epochLength};
    if (const auto match = step.match(heading); match.hasMatch()) {
        ASSIGN_OR_RETURN(codes.step, timeOfText(match.captured(1)));
    }
    return codes;
}

} // namespace

Reading readLines(const ScoringSource& source) {
    QString heading;
    std::optional<StageCodes> codes;
    ScoringBuilder builder;
    std::int64_t number = 0;
    Time onset{};
    for (const QStringView line : qTokenize(source.text, u'\n')) {
        ++number;
        const QString value = bareValue(line);
        if (value.isEmpty() || (value.startsWith('#') ? isComment(value) : !codes && isTitle(value))) {
            heading += codes ? QString() : value + '\n';
            continue;
        }
        if (!codes) {
            ASSIGN_OR_RETURN(codes, codesFor(heading, source.codes));
        }
        ASSIGN_OR_RETURN(const Stage stage, codes->read(value).map_error(atLine(number)));
        if (onset > maxSpan || codes->step < std::chrono::seconds(1))
            return fail(Tr::tr("it passes the limits of 14 days and of one value a second"));
        builder.addStage(onset, codes->step, stage);
        onset += codes->step;
    }
    return codes ? Reading(builder.finish()) : std::nullopt;
}

ExportedText writeEannot(const ScoringDocument& document) {
    QByteArray text;
    for (const Stage stage : document.stages)
        text += nameOf(stage).toUtf8() + '\n';
    return {text};
}

ExportedText writeYasa(const ScoringDocument& document) {
    QByteArray text = "# 1 value per 30 seconds\n# 0: Wake, 1: N1, 2: N2, 3: N3, 4: REM, -2: Unscored\n";
    for (const Stage stage : document.stages)
        text += QByteArray::number(stage == Stage::unscored ? -2 : int(stage)) + '\n';
    return {text};
}

} // namespace nightscore
