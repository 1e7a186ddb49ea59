// Somnomedics Domino: the text exports of the sleep profile and of events.

#include "core/exchange/clock_reader.h"
#include "core/exchange/format.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

Result<> addDominoLine(const QStringList& cells, Time step, std::int64_t line, ClockReader& clock,
                       ScoringBuilder& builder) {
    if (cells.size() < 3 || !cells[0].contains('-')) {
        ASSIGN_OR_RETURN(const Time onset, clock.read(cells[0]));
        ASSIGN_OR_RETURN(const Stage stage, StageCodes().read(cells.value(1).trimmed()));
        builder.addStage(onset, step, stage, line);
        return {};
    }
    ASSIGN_OR_RETURN(const Time onset, clock.read(cells[0].section('-', 0, 0)));
    ASSIGN_OR_RETURN(const Time end, clock.read(cells[0].section('-', 1)));
    builder.add(cells[2].trimmed(), onset, end - onset, {}, line);
    return {};
}

} // namespace

Reading readDomino(const ScoringSource& source) {
    const QString top = source.text.left(2000);
    if (!top.contains("Signal ID:", Qt::CaseInsensitive) || !top.contains("Start Time:", Qt::CaseInsensitive))
        return std::nullopt;
    const auto rate = QRegularExpression(R"((?i)Rate:\s*([\d.,]+)\s*s)").match(top);
    ASSIGN_OR_RETURN(const Time step, timeOfText(rate.hasMatch() ? rate.captured(1) : "30"));

    ClockReader clock(DateOrder::dayFirst);
    ScoringBuilder builder;
    std::int64_t number = 0;
    for (const QStringView text : qTokenize(source.text, u'\n')) {
        ++number;
        const QString line = text.trimmed().toString();
        if (line.isEmpty() || (!clock.isUsed() && !(line.front().isDigit() && line.contains(';'))))
            continue;
        RETURN_IF_ERROR(
            addDominoLine(line.split(';'), step, number, clock, builder).map_error(atLine(number)));
    }
    if (!clock.isUsed())
        return fail(Tr::tr("it holds no stages"));
    builder.startAtFirstStage(clock.origin());
    return builder.finish();
}

} // namespace nightscore
