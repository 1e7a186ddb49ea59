#include "core/base/dsp/logistic.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace nightscore {

std::vector<LogOdds> learnLogOdds(const std::vector<LogisticCase>& cases) {
    constexpr int mostSteps = 30;
    constexpr double settledStep = 1e-3;
    if (cases.empty())
        return {};
    const Eigen::Index size = std::ssize(cases.front().features);
    const auto featuresOf = [size](const LogisticCase& one) {
        return Eigen::Map<const Eigen::VectorXd>(one.features.data(), size);
    };
    Eigen::VectorXd weights = Eigen::VectorXd::Zero(size);
    Eigen::LLT<Eigen::MatrixXd> precision;
    for (int round = 0; round < mostSteps; ++round) {
        Eigen::VectorXd slope = -weights;
        Eigen::MatrixXd curvature = Eigen::MatrixXd::Identity(size, size);
        for (const LogisticCase& one : cases) {
            if (one.weight <= 0)
                continue;
            const auto features = featuresOf(one);
            const double chance = logisticOf(one.offset + features.dot(weights));
            slope += one.weight * ((one.isYes ? 1 : 0) - chance) * features;
            curvature.noalias() += (one.weight * chance * (1 - chance) * features) * features.transpose();
        }
        const Eigen::VectorXd step = precision.compute(curvature).solve(slope);
        // Where the offsets are far off, a whole step of Newton's method would overshoot.
        weights += step / std::max(1.0, step.norm());
        if (step.norm() < settledStep)
            break;
    }
    std::vector<LogOdds> learned;
    for (const LogisticCase& one : cases) {
        const Eigen::VectorXd features = featuresOf(one);
        learned.push_back({.mean = one.offset + features.dot(weights),
                           .deviation = precision.matrixL().solve(features).norm()});
    }
    return learned;
}

} // namespace nightscore
