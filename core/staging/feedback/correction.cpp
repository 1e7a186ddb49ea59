#include "core/staging/feedback/correction.h"

#include <cmath>
#include <optional>

namespace nightscore {
namespace {

constexpr int mostSolverSteps = 100;
/// In log probability: the next step would move no lesson by a hundredth of its odds.
constexpr float solverTolerance = 0.01F;

float innerProduct(const StageRows& a, const StageRows& b) {
    return (a * b).sum();
}

/// Weights, and the change of the log probabilities that they make.
struct WeightsWithEffect {
    StageRows weights;
    StageRows effect;
};

/// What the lessons expect of their labels: the probabilities, each row times its lesson's weight.
StageRows expectationOf(const StageRows& logs, const StageRows& labels) {
    const Eigen::ArrayXf weights = labels.rowwise().sum();
    return softmaxOf(logs).colwise() * weights;
}

/// Moves `at` along `direction` to where the loss stops falling, by Newton's steps within a bracket.
/// Gives the expectation there.
StageRows descend(WeightsWithEffect& at, const WeightsWithEffect& direction, const StageRows& logPrior,
                  const StageRows& labels, StageRows expected) {
    constexpr int mostTries = 20;
    constexpr float flatEnough = 0.1F;
    const float priorSlope = innerProduct(direction.effect, at.weights - labels);
    const float priorCurvature = innerProduct(direction.effect, direction.weights);
    const float firstSlope = priorSlope + innerProduct(direction.effect, expected);
    float length = 0;
    float tooShort = 0;
    std::optional<float> tooLong;
    for (int tries = 0; tries < mostTries; ++tries) {
        const StageRows weighted = expected * direction.effect;
        const float slope = priorSlope + length * priorCurvature + weighted.sum();
        if (std::abs(slope) <= flatEnough * std::abs(firstSlope))
            break;
        if (slope < 0)
            tooShort = length;
        else
            tooLong = length;
        const float lossCurvature = innerProduct(weighted, direction.effect) -
                                    (weighted.rowwise().sum().square() / labels.rowwise().sum()).sum();
        length -= slope / (priorCurvature + std::max(lossCurvature, 0.F));
        if (tooLong && (length <= tooShort || length >= *tooLong))
            length = (tooShort + *tooLong) / 2;
        expected = expectationOf(logPrior + at.effect + length * direction.effect, labels);
    }
    at.weights += length * direction.weights;
    at.effect += length * direction.effect;
    return expected;
}

} // namespace

StageRows softmaxOf(const StageRows& logs) {
    // Below this a float would turn denormal, which is slow.
    constexpr float lowestLog = -30;
    const Eigen::ArrayXf highest = logs.rowwise().maxCoeff();
    StageRows shares = logs.colwise() - highest;
    shares = shares.max(lowestLog).exp();
    const Eigen::ArrayXf sums = shares.rowwise().sum();
    return shares.colwise() / sums;
}

// Conjugate gradients (Polak and Ribière), measured by the kernel, so that it is never inverted or stored.
StageRows correctionWeights(const StageRows& logPrior, const StageRows& labels,
                            const std::function<StageRows(const StageRows&)>& timesKernel) {
    const StageRows zeros = StageRows::Zero(labels.rows(), labels.cols());
    WeightsWithEffect at{.weights = zeros, .effect = zeros};
    WeightsWithEffect direction = at;
    WeightsWithEffect last = at;
    StageRows expected = expectationOf(logPrior, labels);
    for (int step = 0; step < mostSolverSteps; ++step) {
        WeightsWithEffect residual{.weights = labels - expected - at.weights};
        residual.effect = timesKernel(residual.weights);
        if (residual.effect.abs().maxCoeff() < solverTolerance && step > 0)
            break;
        float momentum = 0;
        if (const float lastSize = innerProduct(last.weights, last.effect); lastSize > 0)
            momentum =
                std::max(0.F, innerProduct(residual.weights - last.weights, residual.effect) / lastSize);
        direction.weights = residual.weights + momentum * direction.weights;
        direction.effect = residual.effect + momentum * direction.effect;
        if (innerProduct(direction.effect, residual.weights) <= 0)
            direction = residual;
        expected = descend(at, direction, logPrior, labels, std::move(expected));
        last = std::move(residual);
    }
    return at.weights;
}

} // namespace nightscore
