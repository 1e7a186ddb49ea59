#pragma once

#include "core/night/report/report.h"

namespace nightscore {

/// An index while its events are being decided.
struct RunningIndex {
    QString name;
    /// With no proposal accepted and with all, whichever way round. Empty while nothing speaks of it.
    std::optional<std::pair<double, double>> range;
    bool isProvisional = false;

    /// Such as "REI 3.1–24.0".
    QString text() const;
};

/// The AHI or REI, the ODI and the arousal index, as far as the type of study has them.
std::vector<RunningIndex> runningIndicesOf(ReportInput input);
/// The same as a signed report gives them.
std::vector<RunningIndex> signedIndicesOf(const Report& report);

} // namespace nightscore
