#include "core/dsp/least_squares.h"

#include <Eigen/Cholesky>

namespace nightscore {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

struct Evaluation {
    VectorXd parameters;
    VectorXd residuals;
    MatrixXd jacobian;
    double cost = 0;
};

void evaluate(const Curve& curve, std::span<const double> target, Evaluation& at) {
    const auto all = [](auto& matrix) { return std::span(matrix.data(), matrix.size()); };
    at.residuals.resize(std::ssize(target));
    at.jacobian.resize(std::ssize(target), at.parameters.size());
    curve(all(at.parameters), all(at.residuals), all(at.jacobian));
    at.residuals = VectorXd::Map(target.data(), std::ssize(target)) - at.residuals;
    at.cost = at.residuals.squaredNorm();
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
    for (int step = 0; step < maxSteps && damping < 1e10; ++step) {
        VectorXd descent = best.jacobian.transpose().lazyProduct(best.residuals);
        MatrixXd normal = gramOf(best.jacobian);
        for (Eigen::Index i = 0; i < count; ++i) {
            // A parameter that is pushed against its bound stays out of this step.
            if (best.parameters[i] == (descent[i] < 0 ? start[i].lowest : start[i].highest)) {
                normal.row(i).setZero();
                normal.col(i).setZero();
                descent[i] = 0;
            }
            normal(i, i) += damping * (normal(i, i) + 1e-9);
        }
        trial.parameters = best.parameters + normal.ldlt().solve(descent);
        for (Eigen::Index i = 0; i < count; ++i)
            trial.parameters[i] = std::clamp(trial.parameters[i], start[i].lowest, start[i].highest);
        evaluate(curve, target, trial);
        if (trial.cost <= best.cost) {
            std::swap(best, trial);
            if (trial.cost - best.cost <= leastGain * best.cost)
                break;
            damping /= 3;
        } else {
            damping *= 5;
        }
    }
    return {best.parameters.begin(), best.parameters.end()};
}

} // namespace nightscore
