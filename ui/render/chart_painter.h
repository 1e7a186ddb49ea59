#pragma once

#include "core/training/experiments.h"

namespace nightscore {

/// Each trial's accuracy overall, near stage transitions and away from them, with its spread over seeds.
Result<> saveExperimentChart(const QString& path, const Experiment& experiment);

} // namespace nightscore
