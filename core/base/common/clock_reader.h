#pragma once

#include "core/base/common/clock.h"
#include "core/base/common/result.h"

namespace nightscore {

enum class DateOrder : std::uint8_t { unknown, dayFirst, monthFirst };

/// The date within a text. Invalid where there is none, or where day and month cannot be told apart.
QDate dateIn(const QString& text, DateOrder order);

/// From such as 0:00:12.5 or 27:30:00.
std::optional<Time> elapsedIn(const QString& text);

/// Turns the clock times of one file into times from its first. A time without a clear date is taken to lie
/// within twelve hours of the one before, so a night runs on across midnight.
class ClockReader {
public:
    explicit ClockReader(DateOrder order = DateOrder::unknown) : order_(order) {}

    /// Reads hh:mm:ss or hh.mm.ss, with an optional date, fraction, AM or PM, and offset from UTC.
    Result<Time> read(const QString& text);
    /// That of the first time read.
    const StartClock& origin() const { return origin_; }
    bool isUsed() const { return origin_.time.isValid(); }

    /// Whether the times count from the start of a recording and are no times of day: they start at midnight
    /// sharp with no date, or on 1970-01-01, which is what MNE and pandas write for no date.
    bool isStopwatch() const;

private:
    DateOrder order_;
    std::optional<Time> originOffset_;
    StartClock origin_;
    Time previous_{};
    int previousHour_ = 0;
};

} // namespace nightscore
