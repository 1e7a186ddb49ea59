#pragma once

#include "core/base/common/json.h"
#include "core/staging/stager/lead_rows.h"

namespace nightscore {

/// β from the steps between wavelet bands. It is the target of `rgflow` where a table has no measured β.
struct BetaEstimate {
    double intercept = 0;
    /// For each band's log variance. They sum to zero, so gain does not count.
    std::array<double, waveletBandCount> slopes{};
    QStringList fittedOn;
    double rSquared = 0;

    float of(const Features& features) const;

    static Result<BetaEstimate> shipped();
    /// On the epochs with a good fit, in each recording's best lead.
    static Result<BetaEstimate> fit(const QStringList& recordings, const Progress& progress = {});

    NLOHMANN_DEFINE_TYPE_INTRUSIVE(BetaEstimate, intercept, slopes, fittedOn, rSquared)
};

/// NaN where the fit is poor.
Result<PerEpoch<float>> measuredBeta(const Recording& recording, const Lead& lead,
                                     const Progress& progress = {});

} // namespace nightscore
