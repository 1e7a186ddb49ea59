#pragma once

#include "core/base/common/time.h"

#include <QDateTime>

namespace nightscore {

/// The wall clock at a recording's first sample. Clock time is this plus elapsed time, with no time zone,
/// so a daylight-saving night runs straight on.
struct StartClock {
    /// Invalid where unknown, like `time`.
    QDate date;
    QTime time;

    QTime timeAt(Time elapsed) const;
    StartClock after(Time elapsed) const;
    /// hh:mm:ss; elapsed time where the start is unknown.
    QString textAt(Time elapsed) const;
    /// When the clock first shows `clock`, at or after `from`.
    Time next(QTime clock, Time from = {}) const;
    bool operator==(const StartClock&) const = default;
};

} // namespace nightscore
