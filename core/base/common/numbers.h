#pragma once

#include "core/base/common/time.h"

#include <QString>

#include <optional>

/// Numbers in files, which do not follow the user's locale.
namespace nightscore {

/// A finite number with a decimal point or comma, and nothing else but spaces around it.
std::optional<double> parseNumber(QStringView text);
/// The same, if it is an integer.
std::optional<std::int64_t> parseInteger(QStringView text);

/// Empty for NaN.
QString formatNumber(double value, int significantDigits = 6);
/// Exact, with no trailing zeros.
QString formatSeconds(Time time);

} // namespace nightscore
