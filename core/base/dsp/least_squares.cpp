#include "core/base/dsp/least_squares.h"

#include <Eigen/Cholesky>

namespace nightscore {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

struct Evaluation {
    VectorXd parameters;
    VectorXd residuals;
    MatrixXd jacobian;
    std::vector<PointRange> reaches;
    double cost = 0;
};

void evaluate(const Curve& curve, std::span<const double> target, Evaluation& at) {
    const auto all = [](auto& matrix) { return std::span(matrix.data(), matrix.size()); };
    at.residuals.resize(std::ssize(target));
    at.jacobian.resize(std::ssize(target), at.parameters.size());
    at.reaches.assign(at.parameters.size(), {.end = target.size()});
    curve(all(at.parameters),
          {.values = all(at.residuals), .derivatives = all(at.jacobian), .reaches = at.reaches});
    at.residuals = VectorXd::Map(target.data(), std::ssize(target)) - at.residuals;
    at.cost = at.residuals.squaredNorm();
}

/// The lower half of JᵀJ, and Jᵀr.
void linearise(const Evaluation& at, MatrixXd& gram, VectorXd& descent) {
    for (Eigen::Index i = 0; i < gram.rows(); ++i) {
        const auto product = [&](const auto& other, PointRange range) {
            const auto first = Eigen::Index(std::max(range.first, at.reaches[i].first));
            const auto count = Eigen::Index(std::min(range.end, at.reaches[i].end)) - first;
            return count > 0 ? at.jacobian.col(i).segment(first, count).dot(other.segment(first, count)) : 0;
        };
        descent[i] = product(at.residuals, at.reaches[i]);
        for (Eigen::Index j = 0; j <= i; ++j)
            gram(i, j) = product(at.jacobian.col(j), at.reaches[j]);
    }
}

MatrixXd gramOf(const MatrixXd& columns) {
    MatrixXd gram(columns.cols(), columns.cols());
    for (Eigen::Index i = 0; i < columns.cols(); ++i)
        for (Eigen::Index j = 0; j <= i; ++j)
            gram(i, j) = gram(j, i) = columns.col(i).dot(columns.col(j));
    return gram;
}

} // namespace

std::vector<double> fitLinear(const std::vector<std::vector<double>>& columns,
                              std::span<const double> target) {
    MatrixXd design(target.size(), columns.size());
    for (Eigen::Index i = 0; i < design.cols(); ++i)
        design.col(i) = VectorXd::Map(columns[i].data(), design.rows());
    const VectorXd projected = design.transpose().lazyProduct(VectorXd::Map(target.data(), design.rows()));
    const VectorXd weights = gramOf(design).ldlt().solve(projected);
    return {weights.begin(), weights.end()};
}

std::vector<double> fitCurve(const Curve& curve, std::span<const double> target,
                             const std::vector<BoundedParameter>& start) {
    const Eigen::Index count = std::ssize(start);
    Evaluation best{VectorXd(count)};
    for (Eigen::Index i = 0; i < count; ++i)
        best.parameters[i] = start[i].value;
    evaluate(curve, target, best);

    constexpr int maxSteps = 200;
    constexpr double leastGain = 1e-6;
    Evaluation trial;
    double damping = 0.1;
    MatrixXd gram = MatrixXd::Zero(count, count);
    MatrixXd normal;
    VectorXd descent(count);
    linearise(best, gram, descent);
    for (int step = 0; step < maxSteps && damping < 1e10; ++step) {
        normal = gram;
        trial.parameters = descent;
        for (Eigen::Index i = 0; i < count; ++i) {
            // A parameter that is pushed against its bound stays out of this step.
            if (best.parameters[i] == (descent[i] < 0 ? start[i].lowest : start[i].highest)) {
                normal.row(i).setZero();
                normal.col(i).setZero();
                trial.parameters[i] = 0;
            }
            normal(i, i) += damping * (normal(i, i) + 1e-9);
        }
        const Eigen::LLT<Eigen::Ref<MatrixXd>> factors(normal);
        factors.solveInPlace(trial.parameters);
        if (factors.info() != Eigen::Success || !trial.parameters.allFinite()) {
            damping *= 5;
            continue;
        }
        trial.parameters += best.parameters;
        for (Eigen::Index i = 0; i < count; ++i)
            trial.parameters[i] = std::clamp(trial.parameters[i], start[i].lowest, start[i].highest);
        evaluate(curve, target, trial);
        if (trial.cost <= best.cost) {
            std::swap(best, trial);
            if (trial.cost - best.cost <= leastGain * best.cost)
                break;
            linearise(best, gram, descent);
            damping /= 3;
        } else {
            damping *= 5;
        }
    }
    return {best.parameters.begin(), best.parameters.end()};
}

} // namespace nightscore
