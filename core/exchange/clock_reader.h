#pragma once

#include "core/base/clock.h"
#include "core/base/result.h"

namespace nightscore {

enum class DateOrder : std::uint8_t { unknown, dayFirst, monthFirst };

/// The date within a text. Invalid where there is none, or where day and month cannot be told apart.
QDate dateIn(const QString& text, DateOrder order);

/// Turns the clock times of one file into times from its first. A time without a clear date is taken to lie
/// within twelve hours of the one before, so a night runs on across midnight.
class ClockReader {
public:
    explicit ClockReader(DateOrder order = DateOrder::unknown) : order_(order) {}

    /// Reads hh:mm:ss or hh.mm.ss, with an optional date, fraction and AM or PM.
    Result<Time> read(const QString& text);
    /// That of the first time read.
    const StartClock& origin() const { return origin_; }
    bool isUsed() const { return origin_.time.isValid(); }

private:
    DateOrder order_;
    StartClock origin_;
    Time previous_{};
};

} // namespace nightscore
