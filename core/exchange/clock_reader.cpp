#include "core/exchange/clock_reader.h"

#include <QRegularExpression>

namespace nightscore {

QDate dateIn(const QString& text, DateOrder order) {
    static const QRegularExpression yearFirst(R"((\d{4})[-/.](\d\d?)[-/.](\d\d?))");
    static const QRegularExpression yearLast(R"((\d\d?)([-/.])(\d\d?)[-/.](\d{4}))");
    if (const auto match = yearFirst.match(text); match.hasMatch())
        return {match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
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
    static const QRegularExpression clock(
        R"((?:^|[\sT])(\d\d?)[:.](\d\d)[:.](\d\d)(?:[.,](\d{1,9}))?\s*(?:([ap])\.?m\.?)?(?:Z|[+-]\d\d:?\d\d)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = clock.match(text.trimmed());
    int hour = match.captured(1).toInt();
    if (const QString half = match.captured(5).toLower(); !half.isEmpty())
        hour = hour % 12 + (half == "p" ? 12 : 0);
    const QTime time(hour, match.captured(2).toInt(), match.captured(3).toInt(),
                     match.captured(4).leftJustified(3, '0', true).toInt());
    if (!match.hasMatch() || !time.isValid())
        return fail(Tr::tr("'%1' is no time of day, such as 23:05:30").arg(text.left(60)));

    const QDate date = dateIn(text.trimmed().left(match.capturedStart()), order_);
    if (!isUsed())
        origin_ = {date, time};
    const Time withinDay = std::chrono::milliseconds(origin_.time.msecsTo(time));
    const auto days = date.isValid() && origin_.date.isValid()
                          ? std::chrono::days(origin_.date.daysTo(date))
                          : std::chrono::round<std::chrono::days>(previous_ - withinDay);
    if (std::chrono::abs(days) > std::chrono::floor<std::chrono::days>(maxSpan))
        return fail(Tr::tr("it reaches past the limit of 14 days"));
    return previous_ = withinDay + days;
}

} // namespace nightscore
