#pragma once

#include "core/night/exchange/table_layout.h"

namespace nightscore {

/// Finds when each row of a table starts and ends, whichever way the table says it.
class RowTimes {
public:
    /// `step` is the length of a numbered epoch, or of a row without times.
    RowTimes(const Table& table, const TableLayout& layout, const ImportSettings& settings, Time step);

    /// For each row in order. The range is empty where the row gives only a start.
    Result<TimeRange> rangeOf(const TableRow& row);
    /// The clock at time zero. Empty where the table counts from the start of the recording.
    Result<std::optional<StartClock>> origin() const;
    /// The epochs that `rangeOf` last passed over, for empty lines.
    TimeRange skipped() const { return skipped_; }

private:
    Result<Time> numberIn(const QString& cell, const TimeColumn& column) const;
    Result<Time> momentIn(const TableRow& row, const TimeColumn& column);
    Result<Time> lengthIn(const QString& cell, const TimeColumn& column) const;
    Result<Time> startOf(const TableRow& row);
    Result<Time> afterEmptyLines(const TableRow& row);
    Result<std::optional<Time>> endOf(const TableRow& row, Time start);

    const TableLayout& layout_;
    const ImportSettings& settings_;
    Time step_;
    ClockReader clock_;
    std::int64_t firstNumber_ = 1;
    /// How many empty lines stand before each row, by its line.
    std::map<std::int64_t, std::int64_t> emptyBefore_;
    Time reached_{};
    TimeRange skipped_;
    bool usedElapsed_ = false;
};

/// Refuses times such as 900 and then 1,200, which make sense only with a separator of thousands.
Result<> checkThousands(const Table& table, const TableLayout& layout);

/// Empty for what stands for nothing: Luna's dot, and the n/a of BIDS.
QString valueIn(const TableRow& row, std::optional<int> column);

} // namespace nightscore
