#include "core/base/common/clock_reader.h"

#include "core/base/common/numbers.h"

#include <QLocale>
#include <QRegularExpression>

namespace nightscore {
namespace {

/// From such as Z, +01 or -05:30.
std::optional<Time> offsetFromUtc(QString zone) {
    if (zone.isEmpty())
        return {};
    zone.remove(':');
    const Time size = std::chrono::hours(zone.mid(1, 2).toInt()) + std::chrono::minutes(zone.mid(3).toInt());
    return zone.startsWith('-') ? -size : size;
}

/// Such as "Mar 05 2024", "March 5, 2024" or "05-Mar-2024".
QDate dateWithMonthName(const QString& text) {
    static const QRegularExpression form(
        R"((?|\b([a-z]{3})[a-z]*\.? (\d\d?),? (\d{4})|\b(?=\d\d?[ -]([a-z]{3}))(\d\d?)[ -][a-z]+\.?[ -](\d{4})))",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(text);
    return match.hasMatch() ? QLocale::c().toDate(match.capturedTexts().sliced(1).join(' '), "MMM d yyyy")
                            : QDate();
}

} // namespace

std::optional<Time> elapsedIn(const QString& text) {
    static const QRegularExpression span(R"(^(\d{1,3}):([0-5]\d):([0-5]\d(?:[.,]\d{1,9})?)$)");
    const auto match = span.match(text);
    if (!match.hasMatch())
        return {};
    return std::chrono::hours(match.captured(1).toInt()) + std::chrono::minutes(match.captured(2).toInt()) +
           fromSeconds(parseNumber(match.captured(3)).value_or(0));
}

bool ClockReader::isStopwatch() const {
    return origin_.date == QDate(1970, 1, 1) || (!origin_.date.isValid() && origin_.time == QTime(0, 0));
}

QDate dateIn(const QString& text, DateOrder order) {
    static const QRegularExpression yearFirst(R"((\d{4})[-/.](\d\d?)[-/.](\d\d?))");
    static const QRegularExpression yearLast(R"((\d\d?)([-/.])(\d\d?)[-/.](\d{4}))");
    if (const auto match = yearFirst.match(text); match.hasMatch())
        return {match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
    if (const QDate named = dateWithMonthName(text); named.isValid())
        return named;
    const auto match = yearLast.match(text);
    const QDate dayFirst(match.captured(4).toInt(), match.captured(3).toInt(), match.captured(1).toInt());
    const QDate monthFirst(match.captured(4).toInt(), match.captured(1).toInt(), match.captured(3).toInt());
    if (!monthFirst.isValid() || monthFirst == dayFirst || match.captured(2) == ".")
        return dayFirst;
    if (!dayFirst.isValid() || order == DateOrder::monthFirst)
        return monthFirst;
    return order == DateOrder::dayFirst ? dayFirst : QDate();
}

Result<Time> ClockReader::read(const QString& text) {
    static const QRegularExpression clock(R"((?:^|[\sT])(\d\d?)[:.](\d\d)[:.](\d\d)(?:[.,](\d{1,18}))?\s*)"
                                          R"((?:([ap])\.?\s?m\.?)?\s*(Z|[+-]\d\d(?::?\d\d)?)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longest = 100;
    const QString plain = text.left(longest).simplified();
    const auto match = clock.match(plain);
    int hour = match.captured(1).toInt();
    const QString half = match.captured(5).toLower();
    if (!half.isEmpty())
        hour = hour % 12 + (half == "p" ? 12 : 0);
    const QTime time(hour, match.captured(2).toInt(), match.captured(3).toInt(),
                     match.captured(4).leftJustified(3, '0', true).toInt());
    if (!match.hasMatch() || !time.isValid())
        return fail(Tr::tr("'%1' is no time of day, such as 23:05:30").arg(text.left(60)));

    const QDate date = dateIn(plain.left(match.capturedStart()), order_);
    const int hourBefore = std::exchange(previousHour_, hour);
    const bool isBareClock = half.isEmpty() && !date.isValid() && !isStopwatch();
    const bool wrapsAtTwelve = (hourBefore == 11 || hourBefore == 12) && (hour == 1 || hour == 2);
    if (isBareClock && wrapsAtTwelve)
        return fail(Tr::tr("'%1' seems to be of a 12-hour clock. Add AM and PM, or use 24 hours").arg(plain));
    const std::optional<Time> offset = offsetFromUtc(match.captured(6));
    if (!isUsed()) {
        origin_ = {date, time};
        originOffset_ = offset;
    }
    if (offset.has_value() != originOffset_.has_value())
        return fail(Tr::tr("some of its times have an offset from UTC, and some have none"));
    const Time clockChange = offset.value_or(Time{}) - originOffset_.value_or(Time{});
    const Time withinDay = std::chrono::milliseconds(origin_.time.msecsTo(time)) - clockChange;
    const auto days = date.isValid() && origin_.date.isValid()
                          ? std::chrono::days(origin_.date.daysTo(date))
                          : std::chrono::round<std::chrono::days>(previous_ - withinDay);
    if (std::chrono::abs(days) > std::chrono::floor<std::chrono::days>(maxSpan))
        return fail(Tr::tr("it reaches past the limit of 14 days"));
    return previous_ = withinDay + days;
}

} // namespace nightscore
