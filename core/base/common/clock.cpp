#include "core/base/common/clock.h"

namespace nightscore {

QTime StartClock::timeAt(Time elapsed) const {
    const auto withinDay = std::chrono::floor<std::chrono::milliseconds>(elapsed % std::chrono::days(1));
    return (time.isValid() ? time : QTime(0, 0)).addMSecs(int(withinDay.count()));
}

StartClock StartClock::after(Time elapsed) const {
    const Time fromMidnight = std::chrono::milliseconds(time.msecsSinceStartOfDay()) + elapsed;
    return {date.addDays(std::chrono::floor<std::chrono::days>(fromMidnight).count()), timeAt(elapsed)};
}

QString StartClock::textAt(Time elapsed) const {
    return timeAt(elapsed).toString(Qt::ISODate);
}

Time StartClock::next(QTime clock, Time from) const {
    const Time ahead = std::chrono::milliseconds(timeAt(from).msecsTo(clock));
    return from + (ahead < Time{} ? ahead + std::chrono::days(1) : ahead);
}

} // namespace nightscore
