#include "core/base/dsp/least_squares.h"

#include <Eigen/Cholesky>

namespace nightscore {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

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

} // namespace nightscore
