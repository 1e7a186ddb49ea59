#pragma once

#include "core/staging/feedback/simulation.h"
#include "core/staging/training/experiments.h"

namespace nightscore {

/// Each trial's accuracy overall, near stage transitions and away from them, with its spread over seeds.
Result<> saveExperimentChart(const QString& path, const Experiment& experiment);

/// Agreement against the share reviewed, with a fixed proposal and a learning one.
Result<> saveReviewChart(const QString& path, const ReviewCurves& curves);

} // namespace nightscore
