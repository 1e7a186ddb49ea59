#pragma once

#include <QDateTime>

namespace nightscore {

/// Qt 6.4 names UTC in a way that later versions deprecate, and their way means another thing to it.
inline QDateTime utcAfter(std::int64_t millisecondsSince1970) {
    static const QDateTime start = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    return start.addMSecs(millisecondsSince1970);
}

inline QDateTime utcAt(QDate date, QTime time) {
    return utcAfter(time.msecsSinceStartOfDay()).addDays(QDate(1970, 1, 1).daysTo(date));
}

} // namespace nightscore
