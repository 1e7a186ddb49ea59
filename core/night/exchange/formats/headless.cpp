// Tables with no headings: U-Time's .ids, SleepTrip's stages with flags, and what scripts and people write.

#include "core/base/common/numbers.h"
#include "core/night/exchange/timed_table.h"

namespace nightscore {
namespace {

bool isClockCell(const QString& cell) {
    return cell.contains(':') && ClockReader().read(cell).has_value();
}

bool isTimeCell(const QString& cell) {
    return parseNumber(cell) || isClockCell(cell);
}

/// Works out from their values what the columns are.
class ColumnShapes {
public:
    ColumnShapes(const std::vector<TableRow>& rows, const ScoringSource& source)
        : rows_(rows), source_(source) {}

    /// Empty for a table that is no scoring.
    Result<std::optional<TableLayout>> layout() const {
        const int width = int(rows_.front().cells.size());
        std::vector<int> times;
        std::vector<int> words;
        for (int column = 0; column < width; ++column) {
            std::vector<int>& kind = isTimeCell(rows_.front().cell(column)) ? times : words;
            kind.push_back(column);
        }
        if (width == 2 && isFlag(1) && !isIncreasing(0) && (words.size() == 1 || isCode(0)))
            return TableLayout{.stage = 0};
        TableLayout layout;
        if (words.empty()) {
            layout.stage = times.back();
            times.pop_back();
        } else if (times.size() == 1 && holdsMostlyStages(words.front())) {
            layout.stage = words.front();
        } else {
            layout.label = words.front();
        }
        if (words.size() > 1 || times.size() > 3 || (words.empty() && !isCode(width - 1)))
            return std::nullopt;
        if (times.size() > 1 && isCounting(times.front())) {
            layout.epoch = times.front();
            times.erase(times.begin());
        }
        if (times.size() == 3)
            return std::nullopt;
        RETURN_IF_ERROR(assignTimes(times, layout));
        return layout;
    }

private:
    std::optional<double> number(std::size_t row, int column) const {
        return parseNumber(rows_[row].cell(column));
    }

    /// Whether `holds` is true of each row that has a next.
    template <class Predicate>
    bool everyStep(const Predicate& holds) const {
        for (std::size_t row = 0; row + 1 < rows_.size(); ++row)
            if (!holds(row))
                return false;
        return rows_.size() > 1;
    }

    bool isIncreasing(int column) const {
        return everyStep([&](std::size_t row) {
            return number(row, column) && number(row + 1, column) > number(row, column);
        });
    }

    bool isCounting(int column) const {
        return everyStep([&](std::size_t row) {
            const auto value = parseInteger(rows_[row].cell(column));
            return value && parseInteger(rows_[row + 1].cell(column)) == *value + 1;
        });
    }

    bool isWithin(int column, int lowest, int highest) const {
        return std::ranges::all_of(rows_, [&](const TableRow& row) {
            const auto value = parseInteger(row.cell(column));
            return value >= lowest && value <= highest;
        });
    }

    bool isCode(int column) const { return isWithin(column, -9, 10); }

    /// A flag is small, and somewhere zero, which a length is not.
    bool isFlag(int column) const {
        return isWithin(column, 0, 9) && !isWithin(column, 1, 9) && !isIncreasing(column);
    }

    bool holdsMostlyStages(int column) const {
        const auto isStage = [&](const TableRow& row) {
            return source_.labels.senseOf(row.cell(column)).asStage.has_value();
        };
        const auto isEvent = [&](const TableRow& row) {
            return !isStage(row) && source_.labels.senseOf(row.cell(column)).isKnown();
        };
        return std::ranges::any_of(rows_, isStage) && std::ranges::none_of(rows_, isEvent);
    }

    Result<> assignTimes(const std::vector<int>& times, TableLayout& layout) const {
        if (times.size() == 1 && !layout.epoch && isCounting(times[0]) &&
            source_.settings().times == TimeMeaning::unstated) {
            layout.epoch = times[0];
            return {};
        }
        layout.onset = TimeColumn{.index = times[0]};
        layout.onsetIsVague = times.size() == 1;
        if (times.size() == 1)
            return {};
        ASSIGN_OR_RETURN(const bool areEnds, holdsEnds(times[0], times[1]));
        std::optional<TimeColumn>& second = areEnds ? layout.end : layout.duration;
        second = TimeColumn{.index = times[1]};
        return {};
    }

    Result<bool> holdsEnds(int start, int second) const {
        const TimeMeaning stated = source_.settings().times;
        if (stated == TimeMeaning::ends || stated == TimeMeaning::durations)
            return stated == TimeMeaning::ends;
        if (!number(0, start))
            return !number(0, second);
        const auto meetsNextStart = [&](std::size_t row) {
            return number(row, second) == number(row + 1, start);
        };
        const auto reachesNextStart = [&](std::size_t row) {
            return number(row, start).value_or(0) + number(row, second).value_or(0) == number(row + 1, start);
        };
        for (std::size_t row = 0; row < rows_.size(); ++row)
            if (number(row, second) < number(row, start))
                return false;
        const bool fitsEnds = everyStep(meetsNextStart);
        if (fitsEnds != everyStep(reachesNextStart))
            return fitsEnds;
        if (rows_.size() == 1 && number(0, start) == 0)
            return false;
        return fail(
            Tr::tr("it has no headings, and its second times may be ends or durations. Say which with "
                   "--times ends or --times durations"));
    }

    const std::vector<TableRow>& rows_;
    const ScoringSource& source_;
};

/// The rows from the first that has a time or a number. Empty unless they are a table.
std::vector<TableRow> rowsUnderTitles(std::vector<TableRow> rows) {
    std::erase_if(rows, [](const TableRow& row) { return isComment(row.cell(0)); });
    const auto first = std::ranges::find_if(rows, [](const TableRow& row) {
        return row.cells.size() > 1 && std::ranges::any_of(row.cells, isTimeCell) &&
               row.cells.size() - std::ranges::count_if(row.cells, isTimeCell) <= 1;
    });
    if (first == rows.end())
        return {};
    const qsizetype width = first->cells.size();
    const auto isAsWide = [width](const TableRow& row) { return row.cells.size() == width; };
    // A row above that is as wide is a heading that we do not understand, and a short one may be a stage.
    const auto isNoTitle = [&](const TableRow& row) {
        return isAsWide(row) || stageOfLabel(row.cell(0)) || parseNumber(row.cell(0));
    };
    if (std::any_of(rows.begin(), first, isNoTitle) || !std::all_of(first, rows.end(), isAsWide))
        return {};
    rows.erase(rows.begin(), first);
    return rows;
}

/// Such as `Stage 2`, which is one value.
bool isListOfValues(const std::vector<TableRow>& rows) {
    return std::ranges::all_of(
        rows, [](const TableRow& row) { return stageAmongEvents(row.cells.join(' ')).has_value(); });
}

} // namespace

Reading readHeadless(const ScoringSource& source) {
    const QString aligned = source.text.contains("  ") ? tabsForAlignment(source.text) : QString();
    for (const auto& [text, separator] : {std::pair(source.text, '\t'),
                                          {source.text, ';'},
                                          {source.text, ','},
                                          {source.text, ' '},
                                          {aligned, '\t'}}) {
        if (!text.contains(separator))
            continue;
        const Table table{.rows =
                              rowsUnderTitles(splitRows(text, separator).value_or(std::vector<TableRow>()))};
        if (table.rows.empty() || isListOfValues(table.rows))
            continue;
        ASSIGN_OR_RETURN(const auto layout, ColumnShapes(table.rows, source).layout());
        if (!layout)
            continue;
        ASSIGN_OR_RETURN(ScoringDocument document, readTimedTable(table, *layout, source, source.codes()));
        if (layout->stage == 0 && !layout->hasTimes() && !layout->epoch)
            document.warnings += Tr::tr("Its second column was taken as flags, which were left out.");
        const auto isKnown = [](const Event& event) { return event.type != EventType::other; };
        if (!document.stages.empty() || std::ranges::any_of(document.events, isKnown))
            return document;
    }
    return std::nullopt;
}

} // namespace nightscore
