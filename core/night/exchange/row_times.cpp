#include "core/night/exchange/row_times.h"

#include "core/base/common/numbers.h"
#include "core/night/exchange/builder.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

/// Such as 1,200 and 1.200.
bool mayHaveThousands(const QString& cell) {
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    return grouped.match(cell).hasMatch();
}

tl::unexpected<Error> refuseThousands(const QString& cell) {
    return fail(Tr::tr("'%1' may have a separator of thousands. Save the numbers without one").arg(cell));
}

/// The first row whose number is odd as a decimal, unless another row shows that it is one.
const TableRow* rowWithThousands(const Table& table, const TableLayout& layout, int column, bool isDuration) {
    constexpr double thousand = 1000;
    constexpr double longestNightSeconds = 50'000;
    constexpr double longestStageSeconds = 29'000;
    const TableRow* suspect = nullptr;
    const TableRow* firstGrouped = nullptr;
    std::int64_t withinNight = 0;
    std::set<bool> decimalsUseComma;
    double largest = 0;
    for (const TableRow& row : table.rows) {
        const QString cell = row.cell(column);
        const double value = parseNumber(cell).value_or(0);
        if (!mayHaveThousands(cell)) {
            if (value >= thousand)
                return nullptr;
            largest = std::max(largest, value);
            if (value != std::floor(value))
                decimalsUseComma.insert(cell.contains(','));
            continue;
        }
        firstGrouped = firstGrouped != nullptr ? firstGrouped : &row;
        const double ungrouped = value * thousand;
        withinNight += ungrouped < longestNightSeconds ? 1 : 0;
        const bool isWholeEpochs = ungrouped < longestStageSeconds &&
                                   std::chrono::seconds(std::llround(ungrouped)) % epochLength == Time{};
        const auto isStage = [&] { return !layout.label || stageAmongEvents(row.cell(layout.label)); };
        const bool isOdd = isDuration ? isWholeEpochs && isStage() : value < largest;
        if (suspect == nullptr && isOdd)
            suspect = &row;
    }
    if (firstGrouped == nullptr || decimalsUseComma.contains(firstGrouped->cell(column).contains(',')))
        return nullptr;
    const bool crowdsFirstMinute = !isDuration && withinNight > 1 && withinNight == std::ssize(table.rows);
    if (suspect == nullptr && (!decimalsUseComma.empty() || crowdsFirstMinute))
        return firstGrouped;
    return suspect;
}

/// Ends may be rounded to the second, and a clock may have been put forward by whole hours.
bool isSameEnd(Time stated, Time computed) {
    constexpr Time rounding = std::chrono::seconds(2);
    const Time late = stated - computed;
    const Time clockChange = std::chrono::round<std::chrono::hours>(late);
    return clockChange >= Time{} && std::chrono::abs(late - clockChange) <= rounding;
}

/// Empty where there is none, or where one follows every row, as some editors save it.
std::map<std::int64_t, std::int64_t> emptyLinesIn(const std::vector<TableRow>& rows) {
    std::map<std::int64_t, std::int64_t> before;
    for (std::size_t i = 1; i < rows.size(); ++i)
        if (const std::int64_t count = rows[i].line - rows[i - 1].line - 1; count > 0)
            before[rows[i].line] = count;
    const bool isDoubleSpaced = before.size() > 2 && before.size() + 1 == rows.size() &&
                                std::ranges::all_of(before, [](const auto& gap) { return gap.second == 1; });
    if (isDoubleSpaced)
        before.clear();
    return before;
}

/// From Luna's e:NUMBER, with an epoch's length and the step between epochs after it if they are not 30 s.
std::optional<TimeRange> lunaEpochIn(const QString& cell) {
    static const QRegularExpression form(R"(^[eE]:([1-9]\d{0,6})(?::(\d{1,3}))?(?::(\d{1,3}))?$)");
    const auto match = cell.size() > 2 && cell[1] == ':' ? form.match(cell) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return {};
    const auto secondsOr = [&](int group, Time usual) -> Time {
        return match.captured(group).isEmpty() ? usual : std::chrono::seconds(match.captured(group).toInt());
    };
    const Time length = secondsOr(2, epochLength);
    const Time start = (match.captured(1).toLongLong() - 1) * secondsOr(3, length);
    return TimeRange{start, start + length};
}

} // namespace

QString valueIn(const TableRow& row, std::optional<int> column) {
    const QString cell = row.cell(column);
    return cell == "." || cell.compare("n/a", Qt::CaseInsensitive) == 0 ? QString() : cell;
}

RowTimes::RowTimes(const Table& table, const TableLayout& layout, const ImportSettings& settings, Time step)
    : layout_(layout), settings_(settings), step_(step), clock_(layout.dateOrder) {
    if (std::ranges::any_of(table.rows,
                            [&](const TableRow& row) { return parseInteger(row.cell(layout.epoch)) == 0; }))
        firstNumber_ = 0;
    if (!layout.hasTimes() && !layout.epoch && settings.emptyLines != EmptyLines::skipped)
        emptyBefore_ = emptyLinesIn(table.rows);
}

Result<Time> RowTimes::numberIn(const QString& cell, const TimeColumn& column) const {
    const Time unit = column.unit.value_or(settings_.unit);
    if (unit < std::chrono::seconds(1) && mayHaveThousands(cell))
        return refuseThousands(cell);
    const auto number = parseNumber(cell);
    if (!number)
        return fail(Tr::tr("'%1' is no number of seconds").arg(cell.left(60)));
    Result<Time> time = timeOfSeconds(*number * toSeconds(unit));
    if (!time)
        return fail(Tr::tr("%1. If its times are not seconds, use --time-unit").arg(time.error().message));
    return time;
}

Result<Time> RowTimes::momentIn(const TableRow& row, const TimeColumn& column) {
    static const QRegularExpression lunaDay(R"(^(d\d+|\d\d?[-./]\d\d?[-./]\d{2,4})-(?=\d\d?[:.]))");
    const QString cell = row.cell(column.index).replace(lunaDay, "\\1 ");
    if (const auto epoch = lunaEpochIn(cell)) {
        usedElapsed_ = true;
        return layout_.end && column.index == layout_.end->index ? epoch->end : epoch->start;
    }
    // Luna puts this before a time that counts from the start of the recording.
    if (cell.startsWith("0+")) {
        usedElapsed_ = true;
        return lengthIn(cell.sliced(2), column);
    }
    if (parseNumber(cell)) {
        usedElapsed_ = true;
        return numberIn(cell, column);
    }
    if (const auto elapsed = column.isElapsed ? elapsedIn(cell) : std::nullopt) {
        usedElapsed_ = true;
        return *elapsed;
    }
    Result<Time> sinceFirst = clock_.read(cell);
    if (!sinceFirst && !cell.contains(':'))
        return fail(Tr::tr("'%1' is neither a plain number of seconds nor a time of day").arg(cell.left(60)));
    if (!sinceFirst || !clock_.isStopwatch())
        return sinceFirst;
    return *sinceFirst + std::chrono::milliseconds(clock_.origin().time.msecsSinceStartOfDay());
}

Result<Time> RowTimes::lengthIn(const QString& cell, const TimeColumn& column) const {
    const auto elapsed = cell.contains(':') ? elapsedIn(cell) : std::nullopt;
    return elapsed ? *elapsed : numberIn(cell, column);
}

Result<Time> RowTimes::afterEmptyLines(const TableRow& row) {
    const auto empty = emptyBefore_.find(row.line);
    if (empty == emptyBefore_.end())
        return reached_;
    if (settings_.emptyLines == EmptyLines::unstated)
        return fail(
            Tr::tr("the empty lines %1 to %2 may be unscored epochs. Say so with --empty-lines unscored, "
                   "or else use --empty-lines skip")
                .arg(row.line - empty->second)
                .arg(row.line - 1));
    skipped_ = {reached_, reached_ + empty->second * step_};
    return skipped_.end;
}

Result<Time> RowTimes::startOf(const TableRow& row) {
    if (layout_.onset)
        return momentIn(row, *layout_.onset);
    if (!layout_.epoch)
        return afterEmptyLines(row);
    const auto number = parseInteger(row.cell(layout_.epoch));
    if (!number || *number < 0)
        return fail(Tr::tr("'%1' is no epoch number").arg(row.cell(layout_.epoch).left(60)));
    return timeOfSeconds(double(*number - firstNumber_) * toSeconds(step_));
}

Result<std::optional<Time>> RowTimes::endOf(const TableRow& row, Time start) {
    std::optional<Time> end;
    const QString stop = layout_.end ? valueIn(row, layout_.end->index) : QString();
    // Luna has +30 for a length, and three dots for until the next.
    if (layout_.end && stop.startsWith('+')) {
        ASSIGN_OR_RETURN(const Time length, lengthIn(stop.sliced(1), *layout_.end));
        end = start + length;
    } else if (layout_.end && !stop.isEmpty() && stop != "...") {
        ASSIGN_OR_RETURN(end, momentIn(row, *layout_.end));
    } else if (const auto epoch =
                   layout_.onset ? lunaEpochIn(row.cell(layout_.onset->index)) : std::nullopt) {
        end = epoch->end;
    }
    const QString duration = layout_.duration ? valueIn(row, layout_.duration->index) : QString();
    if (!layout_.duration || duration.isEmpty())
        return end;
    ASSIGN_OR_RETURN(const Time length, lengthIn(duration, *layout_.duration));
    if (end && !isSameEnd(*end, start + length))
        return fail(
            Tr::tr("its duration and its end disagree. If durations are not seconds, use --time-unit"));
    return start + length;
}

Result<TimeRange> RowTimes::rangeOf(const TableRow& row) {
    skipped_ = {};
    ASSIGN_OR_RETURN(const Time start, startOf(row));
    ASSIGN_OR_RETURN(const std::optional<Time> end, endOf(row, start));
    if (!layout_.onset && layout_.end && clock_.isUsed())
        return fail(Tr::tr("it gives only ends, by the clock, so its start is unknown. Add a column start"));
    const bool followsRowBefore = !layout_.onset && !layout_.epoch && layout_.hasTimes();
    const bool hasLength = end > start;
    if (followsRowBefore && !hasLength)
        return fail(Tr::tr("it has no start, and its end or duration is missing or runs backwards"));
    reached_ = end.value_or(layout_.onset ? start : start + step_);
    if (reached_ > 2 * maxSpan)
        return refuseSpan();
    return TimeRange{start, reached_};
}

Result<std::optional<StartClock>> RowTimes::origin() const {
    if (clock_.isUsed() && usedElapsed_)
        return fail(Tr::tr("it mixes clock times with seconds"));
    if (!clock_.isUsed() || clock_.isStopwatch())
        return std::nullopt;
    return clock_.origin();
}

Result<> checkThousands(const Table& table, const TableLayout& layout) {
    // Luna's files and ours never have such separators.
    if (layout.facts)
        return {};
    for (const auto& column : {layout.onset, layout.end, layout.duration}) {
        if (!column)
            continue;
        const bool isDuration = layout.duration && column->index == layout.duration->index;
        if (const TableRow* row = rowWithThousands(table, layout, column->index, isDuration))
            return row->refuse(refuseThousands(row->cell(column->index)).value().message);
    }
    return {};
}

} // namespace nightscore
