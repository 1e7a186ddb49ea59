#pragma once

#include <Eigen/Core>

#include <functional>

namespace nightscore {

/// A row for each epoch, and a column for each stage.
using StageRows = Eigen::Array<float, Eigen::Dynamic, 5>;

/// Probabilities from their logs, which may be off by a constant in each row.
StageRows softmaxOf(const StageRows& logs);

/// The weights `a` of a Gaussian process with a softmax likelihood, at its mode:
/// a = labels - w·softmax(logPrior + K·a). The mode is unique, so no starting point leaves a trace.
/// Each row of `labels` has its lesson's weight w, which is above 0, at its stage, and `timesKernel` gives
/// K·a.
StageRows correctionWeights(const StageRows& logPrior, const StageRows& labels,
                            const std::function<StageRows(const StageRows&)>& timesKernel);

} // namespace nightscore
