#include "core/exchange/timed_table.h"

#include "core/base/numbers.h"
#include "core/exchange/labels.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

class TimedRows {
public:
    TimedRows(const Table& table, const TableLayout& layout, const StageCodes& codes)
        : layout_(layout), codes_(codes), clock_(layout.dateOrder) {
        const bool countsFromZero = std::ranges::any_of(
            table.rows, [&](const TableRow& row) { return parseInteger(row.cell(layout.epoch)) == 0; });
        firstNumber_ = countsFromZero ? 0 : 1;
    }

    Result<> add(const TableRow& row) {
        ASSIGN_OR_RETURN(const TimeRange range, rangeIn(row));
        const QString stage = valueIn(row, layout_.stage);
        const QString label = fromTextCell(valueIn(row, layout_.label));
        const QString channel = fromTextCell(valueIn(row, layout_.channel));
        const QString text = fromTextCell(valueIn(row, layout_.text));
        const bool isEvent = !label.isEmpty() && !stageAmongEvents(label) && !parseInteger(label);
        // A stage beside an event says where the event lies, unless the rows are epochs.
        const bool rowsAreEpochs = !layout_.duration && !layout_.end;
        if (layout_.stage && (!isEvent || rowsAreEpochs) && !(stage.isEmpty() && !label.isEmpty())) {
            ASSIGN_OR_RETURN(const Stage read,
                             stage.isEmpty() ? Result<Stage>(Stage::unscored) : codes_.read(stage));
            builder_.addStage(range.start, range.length(), read, row.line);
        } else if (!isEvent && !label.isEmpty()) {
            ASSIGN_OR_RETURN(const Stage read, codes_.read(label));
            builder_.addStage(range.start, range.length(), read, row.line);
        }
        if (isEvent) {
            static const QRegularExpression likeStage(R"(^(n|s|nrem|(sleep ?)?stage ?)\d+$)",
                                                      QRegularExpression::CaseInsensitiveOption);
            if (likeStage.match(label).hasMatch())
                return fail(Tr::tr("'%1' is no sleep stage").arg(label.left(60)));
            Event event = eventOfLabel(label);
            if (event.text.isEmpty() && !infoOf(event.type).family)
                event.text = text;
            builder_.addEvent(event, range.start, range.length(), channel);
        }
        return {};
    }

    Result<ScoringDocument> finish() {
        if (clock_.isUsed() && usedSeconds_)
            return fail(Tr::tr("it mixes clock times with seconds"));
        const StartClock& origin = clock_.origin();
        // A clock that starts at midnight sharp, with no date, is a stopwatch.
        if (clock_.isUsed() && (origin.date.isValid() || origin.time != QTime(0, 0)))
            builder_.startAtFirstStage(origin);
        return builder_.finish();
    }

private:
    static QString valueIn(const TableRow& row, std::optional<int> column) {
        const QString cell = row.cell(column);
        return cell == "." || cell == "n/a" ? QString() : cell;
    }

    Result<Time> momentOf(const QString& cell) {
        if (!parseNumber(cell))
            return clock_.read(cell).map_error([&](const Error& error) {
                return cell.contains(':')
                           ? error
                           : Error{Tr::tr("'%1' is neither a plain number of seconds nor a time of day")
                                       .arg(cell.left(60))};
            });
        usedSeconds_ = true;
        return timeOfText(cell);
    }

    Result<TimeRange> rangeIn(const TableRow& row) {
        if (!layout_.onset) {
            const auto number =
                layout_.epoch ? parseInteger(row.cell(layout_.epoch)) : rowsSeen_++ + firstNumber_;
            if (!number || *number < 0)
                return fail(Tr::tr("'%1' is no epoch number").arg(row.cell(layout_.epoch).left(60)));
            ASSIGN_OR_RETURN(const Time onset,
                             timeOfSeconds(double(*number - firstNumber_) * toSeconds(codes_.step)));
            return TimeRange{onset, onset + codes_.step};
        }
        ASSIGN_OR_RETURN(const Time onset, momentOf(row.cell(layout_.onset)));
        const QString end = valueIn(row, layout_.end);
        const QString duration = end.startsWith('+') ? end.sliced(1) : valueIn(row, layout_.duration);
        if (!duration.isEmpty())
            return timeOfText(duration).map([&](Time length) { return TimeRange{onset, onset + length}; });
        if (end.isEmpty() || end == "...")
            return TimeRange{onset, onset};
        return momentOf(end).map([&](Time stop) { return TimeRange{onset, stop}; });
    }

    const TableLayout& layout_;
    const StageCodes& codes_;
    ClockReader clock_;
    ScoringBuilder builder_;
    std::int64_t firstNumber_ = 1;
    std::int64_t rowsSeen_ = 0;
    bool usedSeconds_ = false;
};

/// The keys, and each of them with a unit of seconds after it.
QStringList inSeconds(const QStringList& keys) {
    QStringList all;
    for (const QString& key : keys)
        all += {key + "s", key, key + "sec", key + "secs", key + "seconds", key + "ins"};
    return all;
}

} // namespace

bool isComment(const QString& cell) {
    static const QRegularExpression spreadsheetError(R"(^#(N/[AD]|NV|[\p{Lu}/0]+[!?])$)");
    return cell.startsWith('#') && !spreadsheetError.match(cell).hasMatch();
}

TableLayout TableLayout::of(const Table& table) {
    return {.stage = table.column({"stage", "sleepstage", "stagehum", "staging", "stages", "sleepstages",
                                   "hypnogram", "score", "scoring", "stadium", "schlafstadium", "stade"}),
            .label = table.column(
                {"label", "event", "trialtype", "class", "description", "annotation", "eventtype", "type"}),
            .onset = table.column(inSeconds({"onset", "start", "starttime", "elapsed", "time"}) +
                                  QStringList{"seconds", "clock", "clocktime", "timehhmmss", "timestamp",
                                              "datetime", "uhrzeit"}),
            .end = table.column(inSeconds({"end", "stop", "endtime"})),
            .duration = table.column(inSeconds({"duration", "dur"})),
            .epoch = table.column(
                {"epoch", "epochnumber", "epochno", "epochnr", "epochindex", "epochs", "epoche"}),
            .channel = table.column({"channel", "location"}),
            .text = table.column({"text", "instance"})};
}

Result<ScoringDocument> readTimedTable(const Table& table, const TableLayout& layout,
                                       const StageCodes& codes) {
    if (table.rows.empty() && layout.stage)
        return fail(Tr::tr("it holds no stages"));
    TimedRows rows(table, layout, codes);
    for (const TableRow& row : table.rows)
        // Luna describes the recording in rows that have a dot for their start.
        if (!isComment(row.cells.front()) && row.cell(layout.onset) != ".")
            RETURN_IF_ERROR(rows.add(row).map_error(atLine(row.line)));
    return rows.finish();
}

} // namespace nightscore
