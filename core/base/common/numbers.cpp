#include "core/base/common/numbers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace nightscore {

std::optional<double> parseNumber(QStringView text) {
    text = text.trimmed();
    if (text.startsWith('+') && !text.sliced(1).startsWith('-'))
        text = text.sliced(1);
    std::array<char, 64> digits{};
    if (text.size() > std::ssize(digits))
        return {};
    const char* end = std::ranges::transform(text, digits.begin(), [](QChar c) {
                          return c == ',' ? '.' : c.toLatin1();
                      }).out;
    double value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc() || stop != end || !std::isfinite(value))
        return {};
    return value;
}

std::optional<std::int64_t> parseInteger(QStringView text) {
    const auto value = parseNumber(text);
    if (!value || *value != std::floor(*value) || std::abs(*value) > 1e15)
        return {};
    return std::int64_t(*value);
}

QString formatNumber(double value, int significantDigits) {
    if (!std::isfinite(value))
        return {};
    std::array<char, 32> digits{};
    const char* end =
        std::to_chars(digits.begin(), digits.end(), value, std::chars_format::general, significantDigits).ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

QString formatSeconds(Time time) {
    std::array<char, 40> digits{};
    const char* end =
        std::to_chars(digits.begin(), digits.end(), toSeconds(time), std::chars_format::fixed).ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

} // namespace nightscore
