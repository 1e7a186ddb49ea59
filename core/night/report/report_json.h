#pragma once

#include "core/night/report/report.h"

namespace nightscore {

/// The report as scripts read it.
Json jsonOf(const Report& report);

} // namespace nightscore
