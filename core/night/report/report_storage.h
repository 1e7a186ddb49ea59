#pragma once

#include "core/night/report/report.h"

namespace nightscore {

/// A report as a signature freezes it.
QByteArray frozenBytesOf(const Report& report);
Result<Report> reportFromFrozen(const QByteArray& bytes);

} // namespace nightscore
